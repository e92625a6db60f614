package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;
import org.signalbox.test.rig.TestApp;

/** Services, their MBeans, and refreshing the configuration. */
class ServiceIT {
  private static final Path FILE = SharedNode.APP.resolve("signalbox.properties");
  private static final String REFRESH = "/api/services/config/refresh";
  private static final String EVERYTHING =
      """
      wt.router.N = extra
      extra.immediate = true
      extra.method = ~Jobs.run
      extra.event.1 = ~Shop.Work
      extra.event.1.when = #{has(attributes, 'extra')}
      queue.Extra.method = ~Results.text
      function.Extra.queues = Extra
      join.Extra.count = 1
      join.Extra.to = queue:Extra
      directory.Extra.path = extra
      directory.Extra.minAge = 0s
      directory.Extra.to = queue:Extra
      schedule.Extra.interval = 1d
      schedule.Extra.input = by schedule
      schedule.Extra.to = queue:Extra
      table.Extra.name = extra
      table.Extra.statement = insert into effect (tag, n) values ('extra', :msgid)
      """;
  private static final String NAMES =
      "['directory:Extra','function:Extra','join:Extra','queue:Extra','router:extra','schedule:Extra','table:Extra']"
          .replace('\'', '"');

  private final Http http = SharedNode.get().http();
  private final Journal journal = SharedNode.journal();
  private String original;

  @BeforeEach
  void readFile() throws IOException {
    original = Files.readString(FILE);
  }

  @AfterEach
  void restoreFile() throws IOException {
    refreshWith("").expect(200);
  }

  @Test
  void aRefreshAddsAndRemovesEveryKindOfThing() throws IOException {
    journal
        .db()
        .execute(
            "create table extra as select 1 as id, 'NONE' as status; create index on extra (status, id)");
    long router = original.lines().filter(line -> line.startsWith("wt.router.")).count() + 1;
    assertThat(refreshWith(EVERYTHING.replace(".N ", "." + router + " ")).expect(200).get("added"))
        .hasToString(NAMES);

    try (Jms jms = SharedNode.get().connectJms()) {
      Eventually.until(http::isReady);
      jms.send(
          "wt.router.extra",
          (producer, to) -> producer.setProperty("extra", true).send(to, "extra 2 insert"));
    }
    http.post("/api/functions/Extra/calls", "{'input': 'by call'}").expect(200);
    http.submit(
        "/api/joins/Extra/parts", "{'instance': 'i', 'component': 'c', 'input': 'by join'}");
    http.submit("/api/schedules/Extra/run", "");
    Files.writeString(
        Files.createDirectories(SharedNode.APP.resolve("extra")).resolve("a.txt"), "by file");
    Eventually.holds(
        () ->
            assertThat(journal.results("Extra").toString())
                .contains("by call", "by join", "by schedule", "by file"));
    Eventually.holds(() -> assertThat(journal.effects("extra")).containsExactlyInAnyOrder(1L, 2L));
    Eventually.holds(
        () -> assertThat(http.get("/api/schedules").body()).contains("\"nextRun\":\"2"));

    assertThat(refreshWith("").expect(200).get("removed")).hasToString(NAMES);
    assertThat(http.post("/api/queues/Extra/items", "{}").problem(404)).contains("Extra");
    assertThat(http.get("/api/services").body()).doesNotContain("Extra");
  }

  @Test
  void refreshesUnderLoadLoseNothingAndKeepTheOrder() throws IOException {
    String moving =
        "queue.Moving.method = ~Jobs.run\nqueue.Moving.threads = %d\nqueue.Moving.to = queue:After%1$d\nqueue.After%1$d.method = ~Results.same\n";
    refreshWith(moving.formatted(1)).expect(200);
    http.submit(
        "/api/queues/Moving/items",
        IntStream.range(0, 1_000)
            .mapToObj(
                n ->
                    "{'group': 'g%1$d', 'input': 'moving%1$d %2$d insert sleep:5'}"
                        .formatted(n % 4, n))
            .toList()
            .toString());
    for (int round = 2; round < 10; round++) {
      int done = journal.results("Moving").size();
      boolean removed = round % 5 == 0;
      assertThat(refreshWith(removed ? "" : moving.formatted(round % 5)).expect(200).toString())
          .contains("queue:Moving");
      Eventually.until(
          () -> removed || journal.results("Moving").size() >= Math.min(done + 20, 1_000));
    }
    Eventually.until(() -> journal.results("Moving").size() == 1_000);

    IntStream.range(0, 4)
        .forEach(group -> assertThat(journal.effects("moving" + group)).hasSize(250).isSorted());
    assertThat(
            journal
                .db()
                .number(
                    "select count(*) from (select queue from signalbox.item union all select queue from signalbox.history) sent where queue like 'After_'"))
        .isEqualTo(1_000);
    journal.db().execute("delete from signalbox.item where queue like 'After_'");
  }

  @Test
  void anInvalidFileChangesNothingAndListsItsProblems() throws IOException {
    Http.Reply refused =
        refreshWith(
            "queue.Fine.method = ~Jobs.run\nqueue.Jobs.threds = 2\nqueue.Bad.method = no.Such.method");

    assertThat(refused.expect(400).getJsonArray("problems")).hasSize(2);
    assertThat(refused.problem(400)).contains("queue.Jobs.threads?", "no.Such");
    assertThat(http.post("/api/queues/Fine/items", "{}").status()).isEqualTo(404);
    assertThat(refreshWith("signalbox.lease = 1m").problem(400)).contains("needs a restart");
  }

  @Test
  void onlyAKnownAndRefreshableServiceIsRefreshed() {
    int before = journal.runs("prices").size();
    http.post("/api/services/prices/refresh", "").expect(200);

    assertThat(journal.runs("prices")).hasSize(before + 1);
    assertThat(http.post("/api/services/nothing/refresh", "").problem(404))
        .contains("nothing", "prices");
    assertThat(http.post("/api/services/signalbox.database/refresh", "").problem(409))
        .contains("not refreshable");
  }

  @Test
  void anOperatorsThreadsOutlastARefresh() throws IOException {
    String queue = "queue.Wide.method = ~Jobs.run\nqueue.Wide.threads = 1";
    refreshWith(queue).expect(200);
    http.post("/api/queues/Wide/threads", "{'threads': 3}").expect(200);
    refreshWith(queue).expect(200);
    IntStream.range(0, 4).forEach(n -> http.submitJob("Wide", "wide " + n + " run awaitGate"));
    Eventually.until(() -> journal.runs("wide").size() == 3);
    journal.openGate("wide");
    Eventually.until(() -> journal.endedRuns("wide") == 4);

    assertThat(journal.mostAtOnce("wide")).isEqualTo(3);
    assertThat(http.post("/api/queues/Wide/threads", "{'threads': 0}").problem(400))
        .contains("from 1 to");
    assertThat(
            http.post("/api/queues/Wide/threads", "{'threads': null}")
                .expect(200)
                .getInt("threads"))
        .isOne();
  }

  @Test
  void mbeansShowFiguresAndAct() {
    jmx("Queue Jobs pause");
    assertThat(jmx("Queue Jobs Paused")).isEqualTo("true");
    jmx("Queue Jobs resume");
    assertThat(jmx("Queue Jobs Threads")).isEqualTo("8");
    assertThat(jmx("Service config refresh")).contains("added=[]");
    assertThat(jmx("Service prices State")).isEqualTo("RUNNING");
  }

  private String jmx(String request) {
    return http.post("/api/functions/Jmx/calls", "{'input': '" + request + "'}")
        .expect(200)
        .getJsonArray("results")
        .getString(0);
  }

  private Http.Reply refreshWith(String more) throws IOException {
    Files.writeString(FILE, original + "\n" + TestApp.expand(more));
    return http.post(REFRESH, "");
  }
}
