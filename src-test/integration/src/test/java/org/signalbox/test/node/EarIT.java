package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Db;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Artemis;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.PayaraServer;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Postgres;
import org.signalbox.test.rig.TestApp;
import org.signalbox.test.tables.Inbox;

/** The steps of {@code docs/payara-server.md}, on a stock Payara Server. */
class EarIT {
  private static final String PASSWORD = "ear: s3cret";
  private static final Db DB = Postgres.shared().newDatabase();
  private static final Journal JOURNAL = new Journal(DB);
  private static final Path EAR = Places.newFolder("ear").resolve("shop.ear");
  private static final Path FILES = Places.newFolder("files");
  @AutoClose private static final Artemis BROKER = new Artemis();
  @AutoClose private static PayaraServer server;
  private static Http http;

  @BeforeAll
  static void deploy() throws IOException {
    Node.command(
            Map.of(),
            "ear",
            TestApp.folder(
                    TestApp.jar().addClass(Inbox.class),
                    "signalbox.properties",
                    TestApp.expand(configuration()))
                .toString(),
            "-o",
            EAR.toString())
        .awaitSuccess();
    server = new PayaraServer();
    Map<String, String> settings = new HashMap<>(Map.of("SIGNALBOX_ADMIN_PASSWORD", PASSWORD));
    settings.put("SIGNALBOX_READER_PASSWORD", "just looking");
    settings.putAll(DB.environment());
    settings.putAll(BROKER.environment());
    // For the test application's own connection.
    server.asadmin("create-jvm-options", "-Dsignalbox.pool.url=${ALIAS=signalbox-db-url}");
    server.setUp(settings);
    server.asadmin("deploy", EAR.toString());
    http = new Http(server.url() + "/signalbox", PASSWORD);
    Eventually.until(http::isReady);
  }

  private static String configuration() {
    return TestApp.routers()
        + TestApp.functions()
        + TestApp.flows()
            .replace(".path = ", ".path = " + FILES + "/")
            .replace("#{attributes.name}", "tick")
        + "schedule.Tick.interval = 2s\nschedule.Tick.input = tock\nschedule.Tick.to = directory:Out";
  }

  @Test
  void theConsoleAndItsLoginsWorkUnderTheContextRoot() {
    long id = http.submitJob("Jobs", "seen 1");
    Http reader = http.as("reader", "just looking");
    reader.awaitItem(id, "DONE");

    assertThat(reader.list("/api/items?queue=Jobs&status=DONE", "items")).isNotEmpty();
    reader.post("/api/queues/Jobs/pause", "").problem(403);
    assertThat(reader.get("/api/audit").body()).contains("POST /queues/Jobs/pause");
    http.as("sender", "").get("/api/session").problem(401);
    assertThat(Http.exchange(http.request("/")).headers().firstValue("Content-Security-Policy"))
        .isPresent();
    String login = "{\"user\": \"reader\", \"password\": \"just looking\"}";
    assertThat(
            Http.exchange(http.request("/api/session").POST(BodyPublishers.ofString(login)))
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow())
        .contains("Path=/signalbox/api");
  }

  @Test
  void aJmsMessageIsRoutedToABeanWhoseWritesCommitOnce() {
    try (Jms jms = BROKER.connect()) {
      jms.sendTexts(
          "wt.router.work",
          Stream.of(
              "ear 1 nested fail:1",
              "ear 2 persist:hibernate fail:1",
              "ear 3 persist:eclipselink"));
    }

    Eventually.holds(
        () -> assertThat(JOURNAL.effects("ear")).containsExactlyInAnyOrder(1L, 2L, 3L));
  }

  @Test
  void theHttpApiAcceptsVetoesAndShowsItems() {
    long id =
        http.submit(
                "/api/events", TestApp.expand("{'event': '~Shop.Chore', 'target': 'ear-http 1'}"))
            .get(0);
    http.post("/api/routers/hourly/process", "").expect(200);

    assertThat(http.awaitItem(id, "DONE").getString("result")).isEqualTo("ear-http done");
    assertThat(
            http.post("/api/events", TestApp.expand("{'event': '~Shop.Placed', 'type': 'FRAUD'}"))
                .problem(422))
        .contains("vetoed");
  }

  @Test
  void anAnnotatedClassProcessesItsTable() {
    DB.execute(
        "create table inbox "
            + Inbox.COLUMNS
            + "; insert into inbox (script) values ('ear-row 1 nested fail:1')");
    Eventually.holds(() -> assertThat(JOURNAL.effects("ear-row")).containsExactly(1L));
  }

  @Test
  void anMBeanRefreshesAService() {
    http.post("/api/functions/Jmx/calls", "{'input': 'Service prices refresh'}").expect(200);
    assertThat(JOURNAL.runs("prices")).hasSize(1);
  }

  @Test
  void aFunctionCallsAnother() {
    assertThat(
            http.post("/api/functions/Adapter/calls", "{'input': 'async,Both,ear-call 1'}").body())
        .contains("Tymeac AR(0000)");

    Eventually.holds(
        () -> assertThat(JOURNAL.results("Agent")).contains("[ear-call done, ear-call 1]"));
  }

  @Test
  void filesJoinAndTheScheduleTicks() throws IOException {
    Files.writeString(
        Files.createDirectories(FILES.resolve("in")).resolve("only.txt"), "in an EAR");

    Eventually.holds(
        () ->
            assertThat(JOURNAL.results("Parts"))
                .anyMatch(result -> result.startsWith("[only=in an EAR]")));
    Eventually.holds(() -> assertThat(FILES.resolve("out/tick.txt")).hasContent("tock"));
  }

  @Test
  void aUsersQueueFeedsADestinationThatSendsToAnother() throws JMSException {
    try (Jms jms = BROKER.connect()) {
      jms.sendTexts("ERP.IN", Stream.of("through"));

      assertThat(jms.receive("ERP.OUT", 1).get(0).getBody(String.class)).isEqualTo("through");
    }
  }

  @Test
  void aRedeploymentLetsRunningWorkFinishAndThenConsumesAgain() throws IOException {
    long id = http.submitJob("Jobs", "redeploy 1 run sleep:4000 nested");
    Eventually.until(() -> !JOURNAL.runs("redeploy").isEmpty());

    server.asadmin("deploy", "--force", EAR.toString());
    try (Jms jms = BROKER.connect()) {
      jms.sendTexts("wt.router.work", Stream.of("redeploy 2 insert"));
    }

    Eventually.holds(() -> assertThat(JOURNAL.effects("redeploy")).containsExactly(1L, 2L));
    assertThat(http.item(id).getInt("attempts")).isOne();
    assertThat(JOURNAL.runs("redeploy")).hasSize(1);
    assertThat(Files.readString(server.log()))
        .contains("The prices have stopped")
        .doesNotContain(PASSWORD);
  }
}
