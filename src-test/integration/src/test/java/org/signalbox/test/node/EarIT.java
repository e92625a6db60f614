package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.MBeanServerConnection;
import javax.management.ObjectName;
import javax.management.remote.JMXConnector;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.asset.StringAsset;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.jboss.shrinkwrap.api.spec.EnterpriseArchive;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.signalbox.test.app.Db;
import org.signalbox.test.app.Journal;
import org.signalbox.test.billing.Invoices;
import org.signalbox.test.rig.Artemis;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.PayaraServer;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Postgres;
import org.signalbox.test.rig.Program;
import org.signalbox.test.rig.TestApp;
import org.signalbox.test.tables.Inbox;

/** The steps of {@code docs/payara-server.md}, on a stock Payara Server. */
@TestMethodOrder(OrderAnnotation.class)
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
    Program packing = pack(EAR, configuration());
    Files.createDirectory(FILES.resolve("in"));
    DB.execute("create table inbox " + Inbox.COLUMNS);
    // For the test application's own connection.
    server = new PayaraServer("-Dsignalbox.pool.url=" + DB.urlWithLogin());
    packing.awaitSuccess();
    assertThat(server.setUp(settings(), EAR).awaitSuccess())
        .contains("Closing domain1", server.url());
    http = new Http(server.url() + "/signalbox", PASSWORD);
    Eventually.until(http::isReady);
  }

  private static Program pack(Path ear, String configuration, String... options) {
    Path app =
        TestApp.folder(
            TestApp.jar().addClass(Inbox.class),
            "signalbox.properties",
            TestApp.expand(configuration));
    List<String> arguments = new ArrayList<>(List.of("ear", app.toString(), "-o", ear.toString()));
    arguments.addAll(List.of(options));
    return Node.command(Map.of(), arguments.toArray(String[]::new));
  }

  private static Map<String, String> settings() {
    Map<String, String> settings = new HashMap<>(Map.of("SIGNALBOX_ADMIN_PASSWORD", PASSWORD));
    settings.put("SIGNALBOX_READER_PASSWORD", "just looking");
    settings.putAll(DB.environment());
    settings.putAll(BROKER.environment());
    return settings;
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
  void theScriptClosesAStockDomainAndLeavesAUsedOneAlone() throws IOException {
    assertThat(Files.readString(server.domainXml("domain1")).replaceFirst("(?s)</config>.*", ""))
        .containsPattern("<hazelcast-config-specific-configuration [^>]*enabled=\"false\"")
        .containsPattern("<phone-home-runtime-configuration [^>]*enabled=\"false\"")
        .containsPattern("<jms-service [^>]*type=\"DISABLED\"")
        .doesNotContainPattern("<(network-listener|iiop-listener|jmx-connector) (?![^>]*127.0.0.1)")
        .containsOnlyOnce("USE_NO_THREADS");

    server.addUsedDomain("used");
    String before = Files.readString(server.domainXml("used"));
    Map<String, String> settings = settings();
    settings.put("PAYARA_DOMAIN", "used");
    Program refused = server.setUp(settings, EAR);
    assertThat(refused.awaitExit()).isOne();
    assertThat(refused.output()).contains("admin-listener, on 0.0.0.0", "--close");
    assertThat(server.domainXml("used")).hasContent(before);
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
    DB.execute("insert into inbox (script) values ('ear-row 1 nested fail:1')");
    Eventually.holds(() -> assertThat(JOURNAL.effects("ear-row")).containsExactly(1L));
  }

  @Test
  void payarasOwnAdministrationShowsTheParts() {
    assertThat(server.manage("GET", "applications/list-applications"))
        .contains("shop", "signalbox-rar");
    assertThat(server.manage("GET", "resources/ping-connection-pool?id=signalbox"))
        .contains("SUCCESS");
  }

  @Test
  void theDomainsJmxConnectorReachesServicesAndQueues() throws IOException, JMException {
    try (JMXConnector connector = server.connectJmx()) {
      MBeanServerConnection jmx = connector.getMBeanServerConnection();
      ObjectName queue = new ObjectName("org.signalbox:type=Queue,name=Weigh");
      jmx.invoke(new ObjectName("org.signalbox:type=Service,name=prices"), "refresh", null, null);
      jmx.invoke(queue, "pause", null, null);
      long id = http.submitJob("Weigh", "held");

      assertThat(JOURNAL.runs("prices")).hasSize(1);
      assertThat(jmx.getAttribute(queue, "Ready")).isEqualTo(1L);
      jmx.invoke(queue, "resume", null, null);
      http.awaitItem(id, "DONE");
    }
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
    Files.writeString(FILES.resolve("in/only.txt"), "in an EAR");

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
  @Order(Integer.MAX_VALUE)
  void nothingIsLostOrDoubledByARedeploymentIntoAnExistingEarNorByDisabling() throws Exception {
    Path merged = Places.newFolder("merged").resolve(EAR.getFileName());
    String handler = "\nqueue.Invoices.method = " + Invoices.class.getName() + ".issue";
    pack(merged, configuration() + handler, "--into", existingEar().toString()).awaitSuccess();

    try (MixedLoad load = new MixedLoad(JOURNAL, BROKER.connect(), FILES.resolve("in"))) {
      load.awaitProgress();
      long slow = http.submitJob("Jobs", "redeploy 1 run sleep:4000 nested");
      Eventually.until(() -> !JOURNAL.runs("redeploy").isEmpty());
      server.asadmin("deploy", "--force", merged.toString());
      load.awaitProgress();

      server.manage("POST", "applications/application/shop/disable");
      assertThat(http.isReady()).isFalse();
      server.manage("POST", "applications/application/shop/enable");
      load.awaitProgress();

      load.assertEachRanOnce();
      assertThat(http.item(slow).getInt("attempts")).isOne();
    }
    http.submitJob("Invoices", "redeploy 2 insert");
    Eventually.holds(() -> assertThat(JOURNAL.effects("redeploy")).containsExactly(1L, 2L));
    assertThat(JOURNAL.runs("redeploy")).hasSize(1);
    assertThat(Files.readString(server.log()))
        .contains("The prices have stopped")
        .doesNotContain(PASSWORD);
  }

  private static Path existingEar() {
    Path ear = Places.newFolder("existing").resolve("billing.ear");
    ShrinkWrap.create(EnterpriseArchive.class)
        .addAsModule(ShrinkWrap.create(JavaArchive.class, "billing.jar").addClass(Invoices.class))
        .setApplicationXML(
            new StringAsset(
                """
                <application xmlns="https://jakarta.ee/xml/ns/jakartaee" version="10">
                  <initialize-in-order>true</initialize-in-order>
                  <module><ejb>billing.jar</ejb></module>
                  <library-directory>APP-INF/lib</library-directory>
                </application>
                """))
        .as(ZipExporter.class)
        .exportTo(ear.toFile());
    return ear;
  }
}
