package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Db;
import org.signalbox.test.app.Journal;
import org.signalbox.test.rig.Artemis;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Postgres;
import org.signalbox.test.rig.TestApp;
import org.signalbox.test.tables.Inbox;

/** Two nodes on one external database and broker, with and without faults. */
class ClusterIT {
  private static final String CONFIGURATION =
      """
          signalbox.lease = 4s
          signalbox.grace = 8s
          queue.Four.method = ~Jobs.run
          queue.Four.threads = 4
          queue.Four.retryDelay = 20ms
          queue.One.method = ~Jobs.run
          queue.One.threads = 1
          queue.Once.method = ~Jobs.run
          queue.Once.attempts = 1
          queue.Rated.method = ~Jobs.run
          queue.Rated.rate = 20/s
          queue.Rated.retryDelay = 1ms
          queue.Parts.method = ~Results.parts
          join.Pair.components = a, b
          join.Pair.to = queue:Parts
          function.Both.queues = Four, One
          queue.Pinned.method = ~Jobs.run
          queue.Pinned.nodeGroup = east
          table.Inbox.class = org.signalbox.test.tables.Inbox
          Inbox.ParallelTasks = 4
          queue.Ticks.method = ~Results.text
          schedule.Tick.interval = 1s
          schedule.Tick.to = queue:Ticks
          queue.Files.method = ~Results.same
          directory.In.path = in
          directory.In.interval = 100ms
          directory.In.to = queue:Files
          """;
  private static final Path APP =
      TestApp.folder(
          TestApp.jar().addClass(Inbox.class),
          "signalbox.properties",
          TestApp.expand(CONFIGURATION));
  private static final Db DB = Postgres.shared().newDatabase();
  private static final Journal JOURNAL = new Journal(DB);
  private static final Artemis BROKER = new Artemis();
  private static final List<Node> NODES =
      List.of(
          new Node(DB, BROKER).with("SIGNALBOX_NODE_GROUP", "east").launch(APP),
          new Node(DB, BROKER).launch(APP));

  @BeforeEach
  void bothNodesAreReady() {
    NODES.stream().filter(node -> !node.process().isAlive()).forEach(node -> node.launch(APP));
    NODES.forEach(Node::awaitReady);
    Eventually.until(() -> http(0).isReady() && http(1).isReady() && liveNodes() == 2);
  }

  @AfterAll
  static void stopEverything() {
    NODES.forEach(Node::close);
    BROKER.close();
  }

  @Test
  void aCallIsAnsweredWhicheverNodeRunsItsQueues() {
    for (int i = 0; i < 6; i++) {
      assertThat(
              http(i % 2)
                  .post("/api/functions/Both/calls", "{'input': 'call 1'}")
                  .expect(200)
                  .get("results"))
          .hasToString("[\"call done\",\"call done\"]");
    }
  }

  @Test
  void bothNodesShareAQueuesThreadsAndNeverExceedThem() {
    submitToBoth("Four", 120, n -> "'input': 'limit " + n + " run sleep:100'");

    Eventually.until(() -> JOURNAL.endedRuns("limit") == 120);
    assertThat(JOURNAL.mostAtOnce("limit")).isEqualTo(4);
    assertThat(nodesThatRan("limit")).hasSize(2);
  }

  @Test
  void aTablesTasksAreSpreadEvenlyAndEachRowIsTakenOnce() {
    DB.execute("create table inbox " + Inbox.COLUMNS);
    DB.execute(
        "insert into inbox (script) select 'row ' || n || ' run sleep:100' from generate_series(1, 120) n");
    Eventually.holds(
        () ->
            assertThat(
                    DB.numbers(
                        "select count(*) from run where tag = 'row' and ended is null group by pid"))
                .containsExactly(2L, 2L));

    Eventually.until(() -> DB.number("select count(*) from inbox where status = 'NONE'") == 0);
    assertThat(JOURNAL.mostAtOnce("row")).isEqualTo(4);
    assertThat(
            DB.number(
                "select count(*) from signalbox.history where queue = 'signalbox.table.Inbox'"))
        .isEqualTo(120);
  }

  @Test
  void aPinnedQueueRunsOnlyOnItsNodes() {
    submitToBoth("Pinned", 40, n -> "'input': 'pinned " + n + " run sleep:50'");
    Eventually.until(() -> JOURNAL.endedRuns("pinned") == 40);
    assertThat(nodesThatRan("pinned")).containsExactly(NODES.get(0).process().pid());
  }

  @Test
  void aRefreshReachesEveryNodeAndOneThatDiffersIsShown() throws IOException {
    http(0).post("/api/services/prices/refresh", "").expect(200);
    Eventually.until(() -> nodesThatRan("prices").size() == 2);

    Files.writeString(
        APP.resolve("signalbox.properties"),
        TestApp.expand("queue.New.method = ~Jobs.run\n"),
        StandardOpenOption.APPEND);
    NODES.get(1).stop();
    NODES.get(1).start(APP);
    Eventually.holds(
        () -> assertThat(http(0).get("/api/nodes").body()).containsOnlyOnce("\"differs\":true"));
    http(1).post("/api/services/config/refresh", "").expect(200);
    Eventually.holds(
        () -> assertThat(http(1).get("/api/nodes").body()).doesNotContain("\"differs\":true"));
    http(0).awaitItem(http(0).submitJob("New", "new 1"), "DONE");
  }

  @Test
  void aOneThreadQueueIsSerialAndInOrder() {
    submitToBoth("One", 200, n -> "'input': 'serial " + n + " run'");

    Eventually.until(() -> JOURNAL.endedRuns("serial") == 200);
    assertThat(JOURNAL.runs("serial")).isSorted();
    assertThat(JOURNAL.mostAtOnce("serial")).isOne();
  }

  @Test
  void groupsStayInOrderAcrossNodesAndRetries() {
    submitToBoth(
        "Four",
        400,
        n ->
            "'group': 'g%1$d', 'input': 'group%1$d %2$d run insert sleep:10 fail:%3$d'"
                .formatted(n % 8, n, n % 23 == 0 ? 2 : 0));

    for (int group = 0; group < 8; group++) {
      String tag = "group" + group;
      Eventually.holds(() -> assertThat(JOURNAL.effects(tag)).hasSize(50));
      assertThat(JOURNAL.runs(tag)).isSorted();
      assertThat(JOURNAL.mostAtOnce(tag)).isOne();
    }
    assertThat(nodesThatRan("group%")).hasSize(2);
  }

  @Test
  void aRateHoldsAcrossNodesAndCountsRetries() {
    double sentAt =
        Double.parseDouble(DB.texts("select extract(epoch from clock_timestamp())").get(0));
    submitToBoth("Rated", 30, n -> "'input': 'rate " + n + " run fail:1'");

    Eventually.until(() -> JOURNAL.endedRuns("rate") == 60);
    List<String> starts =
        DB.texts("select extract(epoch from started) from run where tag = 'rate' order by started");
    for (int n = 0; n < starts.size(); n++) {
      assertThat(Double.parseDouble(starts.get(n)) - sentAt).isGreaterThanOrEqualTo(n * 0.05);
    }
  }

  @Test
  void aJoinFiresOnceWhenItsLastPartsCommitAtTheSameMomentOnBothNodes() {
    String part = "{'instance': 'i%d', 'component': '%s', 'input': 'x'}";
    for (int n = 0; n < 200; n++) {
      String first = part.formatted(n, "a");
      var other = CompletableFuture.runAsync(() -> http(0).submit("/api/joins/Pair/parts", first));
      http(1).submit("/api/joins/Pair/parts", part.formatted(n, "b"));
      other.join();
    }

    Eventually.holds(() -> assertThat(JOURNAL.results("Parts")).hasSize(200));
    assertThat(JOURNAL.results("Parts"))
        .doesNotHaveDuplicates()
        .allMatch(result -> result.startsWith("[a=x, b=x]"));
    assertThat(DB.number("select count(*) from signalbox.join_instance")).isZero();
  }

  @Test
  void aTickAndAFileMakeOneItemForTheCluster() throws IOException {
    Path in = Files.createDirectories(APP.resolve("in"));
    for (int n = 0; n < 200; n++) {
      Files.writeString(in.resolve(n + ".txt"), "" + n);
    }
    int ticks = JOURNAL.results("Ticks").size();

    Eventually.until(
        () -> in.toFile().list().length == 1 && JOURNAL.results("Ticks").size() > ticks + 3);
    Eventually.holds(
        () -> assertThat(JOURNAL.results("Files")).hasSize(200).doesNotHaveDuplicates());
    assertThat(JOURNAL.results("Ticks")).doesNotHaveDuplicates();
  }

  @Test
  void aFrozenNodeIsReplacedAndCannotCommit() {
    long id = http(0).submitJob("Once", "frozen 1 run insert awaitGate");
    Node frozen = awaitRunner("frozen");

    frozen.process().signal("STOP");
    Eventually.until(() -> JOURNAL.runs("frozen").size() == 2);
    frozen.process().signal("CONT");
    JOURNAL.openGate("frozen");

    Eventually.until(
        () -> JOURNAL.endedRuns("frozen") == 2 && frozen.http().isReady() && liveNodes() == 2);
    assertThat(frozen.http().awaitItem(id, "DONE").getInt("attempts")).isOne();
    assertThat(JOURNAL.effects("frozen")).containsExactly(1L);
  }

  @Test
  void aStoppingNodeFinishesItsWorkPastTheLeaseAndGivesUpOnAStubbornHandler() {
    long slow = http(0).submitJob("Once", "drain 1 run sleep:6000 nested");
    Node stopping = awaitRunner("drain");
    Http leaving = stopping.http();
    Http staying = NODES.get(1 - NODES.indexOf(stopping)).http();
    long stubborn = runStubbornOn(stopping);

    stopping.process().signal("TERM");
    Eventually.until(() -> !leaving.isReady());
    staying.awaitItem(slow, "DONE");
    stopping.process().awaitExit();
    JOURNAL.openGate("stubborn");

    assertThat(JOURNAL.runs("drain")).hasSize(1);
    assertThat(liveNodes()).isOne();
    assertThat(staying.awaitItem(stubborn, "DONE").getInt("attempts")).isOne();
    assertThat(JOURNAL.effects("stubborn")).containsExactly(1L);
  }

  @Test
  void aKilledDatabaseCostsNoWorkAndNoAttempt() {
    submitToBoth("Once", 400, n -> "'input': 'outage " + n + " insert sleep:50'");
    Eventually.until(() -> JOURNAL.effects("outage").size() > 20);

    Postgres.shared().kill();
    Eventually.until(() -> !http(0).isReady() && !http(1).isReady());
    assertThat(http(0).post("/api/queues/Once/items", "{}").problem(503)).contains("atabase");
    try (Jms jms = BROKER.connect()) {
      jms.sendTexts("signalbox.queue.Once", Stream.of("outage 400 insert"));
    }
    Postgres.shared().start();

    Eventually.holds(
        () -> assertThat(JOURNAL.effects("outage")).hasSize(401).doesNotHaveDuplicates());
  }

  @Test
  void storedWorkRunsWithoutTheBrokerAndMessagesFlowWhenItReturns() {
    try (Jms jms = BROKER.connect()) {
      jms.sendTexts(
          "signalbox.queue.Four",
          IntStream.range(0, 3_000).mapToObj(n -> "broker " + n + " insert"));
    }
    BROKER.close();
    Eventually.until(() -> !http(0).isReady());
    http(0).awaitItem(http(0).submitJob("One", "no-broker 1"), "DONE");

    BROKER.start();
    try (Jms jms = BROKER.connect()) {
      jms.sendTexts("signalbox.queue.Four", Stream.of("broker 3000 insert"));
    }

    Eventually.holds(
        () -> assertThat(JOURNAL.effects("broker")).hasSize(3_001).doesNotHaveDuplicates());
  }

  @Test
  void anItemThatHaltsEveryNodeFailsAloneAndItsNeighbourFinishes() {
    List<Long> ids =
        http(0)
            .submit(
                "/api/queues/Once/items",
                "[{'input': 'neighbour 1 insert sleep:1500'}, {'input': 'poison 1 run sleep:300 halt'}]");

    Eventually.until(
        () -> {
          if (NODES.stream().noneMatch(node -> node.process().isAlive())) {
            NODES.forEach(node -> node.launch(APP));
          }
          return DB.texts("select status from signalbox.item where id = ?", ids.get(1))
              .contains("FAILED");
        });

    Http survivor =
        NODES.stream()
            .filter(node -> node.process().isAlive())
            .findAny()
            .orElseThrow()
            .awaitReady()
            .http();
    JsonObject poison = survivor.item(ids.get(1));
    assertThat(poison.getString("error")).contains("runs alone");
    assertThat(JOURNAL.runs("poison")).hasSize(3);
    survivor.awaitItem(ids.get(0), "DONE");
    assertThat(JOURNAL.effects("neighbour")).containsExactly(1L);
  }

  /**
   * Only the node that holds a one-thread queue's slot runs it, so the other is frozen meanwhile.
   */
  private static long runStubbornOn(Node node) {
    Node other = NODES.get(1 - NODES.indexOf(node));
    Eventually.until(
        () -> DB.number("select count(*) from signalbox.slot where queue = 'One'") == 0);
    other.process().signal("STOP");
    long id = node.http().submitJob("One", "stubborn 1 run insert ignoreInterrupts");
    assertThat(awaitRunner("stubborn")).isSameAs(node);
    other.process().signal("CONT");
    return id;
  }

  private static Node awaitRunner(String tag) {
    Eventually.until(() -> !nodesThatRan(tag).isEmpty());
    long pid = nodesThatRan(tag).get(0);
    return NODES.stream().filter(node -> node.process().pid() == pid).findAny().orElseThrow();
  }

  private static List<Long> nodesThatRan(String tagPattern) {
    return DB.numbers("select distinct pid from run where tag like ?", tagPattern);
  }

  private static long liveNodes() {
    return DB.number("select count(*) from signalbox.node");
  }

  private static void submitToBoth(String queue, int count, IntFunction<String> fields) {
    for (int from = 0; from < count; from += 10) {
      List<String> items =
          IntStream.range(from, from + 10).mapToObj(n -> "{" + fields.apply(n) + "}").toList();
      http(from / 10 % 2).submit("/api/queues/" + queue + "/items", items.toString());
    }
  }

  private static Http http(int node) {
    return NODES.get(node).http();
  }
}
