package org.signalbox.test.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.signalbox.test.faults.TwoNodes.items;
import static org.signalbox.test.faults.TwoNodes.scripts;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;
import org.signalbox.test.rig.Places;

/** Fills a server's file system to the last byte, and frees it again. */
record FullDisk(TwoNodes nodes) {
  private static final String NO_SPACE = "No space left on device";
  private static final int BATCH = 500;

  void checkDatabase() throws IOException {
    nodes.cluster.awaitReady();
    Http http = nodes.first.http();
    Gate gate = new Gate(Places.newFolder("gate"));
    long running = http.submitJob("Once", "running 0 wait:" + gate);
    Eventually.until(() -> !gate.visitors().isEmpty());
    http.post("/api/queues/Ticks/pause", "").expect(200);
    // The handler's insert will need a new page. The log gets room, or the server would stop.
    nodes.db.execute("truncate effect");
    nodes.db.execute("select pg_switch_wal()");
    nodes.db.execute("checkpoint");

    AtomicInteger accepted = new AtomicInteger();
    nodes.databaseDisk.fill();
    try (Jms jms = nodes.cluster.broker.connect()) {
      gate.open();
      Eventually.until(() -> failures() > 0);
      Eventually.holds(() -> assertThat(submitBatch(accepted).problem(503)).contains(NO_SPACE));
      jms.sendTexts("signalbox.queue.Once", scripts("waiting", BATCH));
    } finally {
      nodes.databaseDisk.free();
      http.post("/api/queues/Ticks/resume", "").expect(200);
    }

    Eventually.until(() -> http.item(running).getInt("attempts") > 0);
    assertThat(http.item(running).getString("status")).isEqualTo("DONE");
    nodes.awaitEffects("running", 1);
    nodes.awaitEffects("stored", accepted.get());
    nodes.awaitEffects("waiting", BATCH);
    assertThat(submitBatch(accepted).status()).isEqualTo(202);
  }

  /** The nodes are cut off, so that what the broker accepts stays on its disk. */
  void checkBroker() {
    nodes.cluster.members.forEach(member -> member.toBroker().cut());
    AtomicInteger accepted = new AtomicInteger();
    try {
      sendOne(accepted);
      nodes.brokerDisk.fill();
      Eventually.holds(
          () ->
              assertThat(catchThrowable(() -> sendOne(accepted)))
                  .isNotNull()
                  .hasMessageContaining("is full"));
      Http http = nodes.first.http();
      http.awaitItem(http.submitJob("Once", "unhindered 0"), "DONE");
    } finally {
      nodes.brokerDisk.free();
      nodes.cluster.members.forEach(member -> member.toBroker().mend());
    }

    Eventually.until(() -> catchThrowable(() -> sendOne(accepted)) == null);
    nodes.awaitEffects("kept", accepted.get());
  }

  /** Asks the nodes, since a full database may be unable to note a failure. */
  private long failures() {
    return nodes.cluster.members.stream()
        .map(member -> member.http().get("/api/node").expect(200).getValue("/queues/Once/failures"))
        .mapToLong(count -> Long.parseLong(count.toString()))
        .sum();
  }

  private Http.Reply submitBatch(AtomicInteger accepted) {
    Stream<String> batch = scripts("stored", accepted.get() + BATCH).skip(accepted.get());
    Http.Reply reply = nodes.first.http().post("/api/queues/Once/items", items(batch));
    accepted.addAndGet(reply.status() == 202 ? BATCH : 0);
    return reply;
  }

  private void sendOne(AtomicInteger accepted) {
    try (Jms jms = nodes.cluster.broker.connect()) {
      jms.sendTexts("signalbox.queue.Once", Stream.of("kept " + accepted));
      accepted.incrementAndGet();
    }
  }
}
