package org.signalbox.test.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.signalbox.test.faults.TwoNodes.BUSY_QUEUES;
import static org.signalbox.test.faults.TwoNodes.items;
import static org.signalbox.test.faults.TwoNodes.scripts;

import jakarta.json.JsonObject;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.signalbox.test.app.Db;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;
import org.signalbox.test.rig.Places;

/**
 * Faults that users of other systems have met. The tests are in an order that needs only three
 * starts of a node, so run the class as a whole.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class KnownFaultsIT {
  private static TwoNodes nodes;
  private static Db db;
  private final Gate gate = new Gate(Places.newFolder("gate"));
  private final Http http = nodes.first.http();

  @BeforeAll
  static void start() throws IOException {
    nodes = new TwoNodes();
    db = nodes.db;
    nodes.first.node().awaitReady();
  }

  @AfterAll
  static void stop() throws IOException {
    nodes.close();
  }

  @Test
  @Order(1)
  void fortyBusyQueuesStopTogetherThoughAHandlerIgnoresInterrupts() throws IOException {
    Gate deaf = new Gate(Places.newFolder("gate"));
    for (int n = 0; n < BUSY_QUEUES; n++) {
      http.submitJob("Busy" + n, "busy " + n + (n == 0 ? " waitDeafly:" + deaf : " wait:" + gate));
      http.submitJob("Busy" + n, "next " + n);
    }
    Eventually.until(() -> gate.visitors().size() + deaf.visitors().size() == BUSY_QUEUES);

    nodes.first.node().process().signal("TERM");
    Eventually.until(() -> db.number("select count(*) from signalbox.slot where wanted") == 0);
    gate.open();
    assertThat(nodes.first.node().process().awaitExit()).isIn(0, 143);
    deaf.open();

    assertThat(nodes.effects("busy")).hasSize(BUSY_QUEUES - 1).doesNotContain(0L);
    assertThat(nodes.effects("next")).isEmpty();
    assertThat(db.texts("select status || attempts from signalbox.item where queue like 'Busy%'"))
        .hasSize(BUSY_QUEUES + 1)
        .containsOnly("READY0");
  }

  @Test
  @Order(2)
  void aColdStartWithABacklogHearsEveryQueue() {
    try (Jms jms = nodes.cluster.broker.connect()) {
      jms.sendTexts(Sender.ROUTER_QUEUE, scripts("backlog", 2_000));
      sendOneToEachBusyQueue(jms, "before");
      nodes.first.node().launch(nodes.cluster.app);
      Eventually.until(http::isReady);
      sendOneToEachBusyQueue(jms, "after");
    }

    nodes.awaitEffects("backlog", 2_000);
    for (String tag : new String[] {"busy", "next", "before", "after"}) {
      nodes.awaitEffects(tag, BUSY_QUEUES);
    }
  }

  @Test
  @Order(3)
  void anExhaustedPoolCostsNoLeaseAndLeavesNoQueueIdle() throws IOException {
    var identity = nodes.cluster.identity(nodes.first);
    http.submit(
        "/api/queues/Hogs/items",
        items(scripts("hog", 60).map(script -> script + " waitWithConnection:" + gate)));
    Eventually.until(() -> gate.visitors().size() == TwoNodes.CONNECTIONS - 2);
    try (Jms jms = nodes.cluster.broker.connect()) {
      jms.sendTexts("signalbox.queue.First", scripts("starved", 50));
    }

    Instant later = nodes.now().plusSeconds(2);
    Eventually.until(() -> nodes.time("select max(seen_at) from signalbox.node").isAfter(later));
    assertThat(nodes.effects("starved")).isEmpty();
    gate.open();

    nodes.awaitEffects("hog", 60);
    nodes.awaitEffects("starved", 50);
    assertThat(nodes.cluster.identity(nodes.first)).isEqualTo(identity);
  }

  @Test
  @Order(4)
  void aLongOpenSnapshotIsShownAndStopsNoWork() {
    // The warning takes ten seconds, in which the next tests' node can start.
    nodes.second.node().launch(nodes.cluster.app);
    try (Db reader = Db.of(db.source())) {
      reader.execute("begin isolation level repeatable read");
      long pid = reader.number("select pg_backend_pid()");
      db.execute(
          "do $$ begin for n in 0..20000 loop perform pg_current_xact_id(); commit; end loop; end $$");
      http.submit("/api/queues/First/items", items(scripts("snapshot", 200)));

      nodes.awaitEffects("snapshot", 200);
      Eventually.until(() -> attention().get("vacuumBlocker") instanceof JsonObject);
      assertThat(attention().getJsonObject("vacuumBlocker").getInt("pid")).isEqualTo(pid);
    }
    Eventually.until(() -> !(attention().get("vacuumBlocker") instanceof JsonObject));
  }

  @Test
  @Order(5)
  void aRowThatBecomesVisibleAfterEveryNoticeIsStillFound() {
    nodes.cluster.awaitReady();
    Http elsewhere = nodes.second.http();
    String slots = "select count(*) from signalbox.slot where queue = 'First'";
    long id =
        elsewhere
            .submit(
                "/api/queues/First/items", "{'input': 'late 0', 'runAt': '2999-01-01T00:00:00Z'}")
            .get(0);
    try (Db writer = Db.of(db.source())) {
      writer.execute("begin");
      writer.execute("update signalbox.item set due_at = null where id = ?", id);
      elsewhere.awaitItem(elsewhere.submitJob("First", "noticed 0"), "DONE");
      Eventually.until(() -> db.number(slots) == 0);
      assertThat(nodes.effects("late")).isEmpty();
      writer.execute("commit");
    }

    nodes.awaitEffects("late", 1);
  }

  /** Before any node is frozen, since an outage would excuse the failure too. */
  @Test
  @Order(6)
  void aFullDatabaseDiskRefusesSendersAndCostsAcceptedWorkNothing() throws IOException {
    assumeTrue(nodes.databaseDisk.isSmall(), "this system allows no private tmpfs");
    new FullDisk(nodes).checkDatabase();
  }

  @Test
  @Order(7)
  void aFullBrokerDiskRefusesSendersAndKeepsTheirMessages() {
    assumeTrue(nodes.brokerDisk.isSmall(), "this system allows no private tmpfs");
    new FullDisk(nodes).checkBroker();
  }

  @Test
  @Order(8)
  void aClockFiveMinutesBehindChangesNothing() throws IOException {
    require(nodes.canSetClock(), "libfaketime is not installed");
    new WrongClock(nodes, -5).check();
  }

  @Test
  @Order(9)
  void aClockFiveMinutesAheadChangesNothing() throws IOException {
    require(nodes.canSetClock(), "libfaketime is not installed");
    new WrongClock(nodes, 5).check();
  }

  @Test
  @Order(10)
  void aDeadNodesWorkResumesWithinFifteenSeconds() throws IOException {
    nodes.cluster.awaitReady();
    long id = http.submitJob("Once", "orphan 0 wait:" + gate);
    Eventually.until(() -> !gate.visitors().isEmpty());

    Instant killedAt = nodes.now();
    nodes.cluster.withPid(gate.visitors().get(0)).node().process().kill();
    gate.open();

    nodes.awaitEffects("orphan", 1);
    Duration gap =
        Duration.between(
            killedAt, nodes.time("select started_at from signalbox.history where id = ?", id));
    System.out.println("A dead node's work resumed after " + gap);
    assertThat(gap).isBetween(Duration.ZERO, Duration.ofSeconds(15));
  }

  private JsonObject attention() {
    return http.get("/api/attention").expect(200);
  }

  private static void sendOneToEachBusyQueue(Jms jms, String tag) {
    for (int n = 0; n < BUSY_QUEUES; n++) {
      jms.sendTexts("signalbox.queue.Busy" + n, Stream.of(tag + " " + n));
    }
  }

  private static void require(boolean present, String lack) {
    assumeTrue(present || "true".equals(System.getenv("CI")), lack);
    assertThat(present).as(lack).isTrue();
  }
}
