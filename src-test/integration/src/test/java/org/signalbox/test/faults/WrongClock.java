package org.signalbox.test.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Places;

/**
 * Checks all that depends on time, on a node whose clock is off. Nothing may be early by the
 * database's clock, and what is five minutes late outlasts the tests' patience.
 */
record WrongClock(TwoNodes nodes, int minutesAhead) {
  private static final Duration LEASE = Duration.ofSeconds(10);

  void check() throws IOException {
    nodes.setSecondClock(minutesAhead);
    nodes.cluster.awaitReady();
    List<Long> first = nodes.cluster.identity(nodes.first);
    List<Long> second = nodes.cluster.identity(nodes.second);
    Eventually.until(this::ownClockIsOff);
    assertThat(nodes.cluster.identity(nodes.first)).hasSize(1).isEqualTo(first);

    // From here on, only the node with the wrong clock can do anything.
    nodes.first.node().process().signal("STOP");
    try {
      checkLeaseRunsOut(first.get(0));
      checkWaits();
      checkSchedule();
      checkCalls();
    } finally {
      nodes.first.node().process().signal("CONT");
    }
    assertThat(nodes.cluster.identity(nodes.second)).hasSize(1).isEqualTo(second);
    Eventually.until(() -> !nodes.cluster.identity(nodes.first).isEmpty());
  }

  private boolean ownClockIsOff() {
    String offBy =
        "select round(extract(epoch from started - ended) / 60) from effect where tag = 'own' order by id desc";
    http().awaitItem(http().submitJob("Second", "own 0"), "DONE");
    return nodes.db.number(offBy) == minutesAhead;
  }

  private void checkLeaseRunsOut(long frozen) {
    Instant lastSeen = nodes.time("select seen_at from signalbox.node where id = ?", frozen);
    Eventually.until(() -> nodes.cluster.identity(nodes.first).isEmpty());
    assertThat(nodes.now()).as("end of the lease").isAfter(lastSeen.plus(LEASE));
  }

  private void checkWaits() throws IOException {
    Instant sent = nodes.now();
    Files.writeString(nodes.cluster.inFolder.resolve(tag("file")), tag("file") + " 0");
    http()
        .submit(
            "/api/queues/Left/items",
            "{'input': '%s 0', 'runAt': '%s'}".formatted(tag("delay"), sent.plusSeconds(2)));
    http().submitJob("Left", tag("retry") + " 0 failOnce");
    http()
        .submit(
            "/api/joins/Pair/parts",
            "{'instance': '%1$s', 'component': 'a', 'input': '%1$s 0'}".formatted(tag("timeout")));

    checkNotBefore("delay", sent.plusSeconds(2));
    checkNotBefore("retry", sent.plusSeconds(1));
    checkNotBefore("timeout", sent.plusSeconds(2));
    // A file's time comes from a coarser clock.
    checkNotBefore("file", sent.plusMillis(980));
  }

  private void checkNotBefore(String wait, Instant earliest) {
    nodes.awaitEffects(tag(wait), 1);
    assertThat(nodes.time("select ended from effect where tag = ?", tag(wait)))
        .as(wait)
        .isAfter(earliest);
  }

  private void checkSchedule() {
    String since = nodes.now().toString();
    String ticks =
        "select count(*) from effect where case tag when 'tick' then detail::timestamptz end between ?::timestamptz and ended";
    Eventually.until(() -> nodes.db.number(ticks, since) >= 2);
    assertThat(nodes.db.texts("select detail from effect where tag = 'tick'"))
        .doesNotHaveDuplicates();
    String early =
        "select count(*) from effect where case tag when 'tick' then detail::timestamptz end > ended";
    assertThat(nodes.db.number(early)).isZero();
  }

  private void checkCalls() throws IOException {
    String calls = "/api/functions/Both/calls";
    http().post(calls, "{'input': 'call 0', 'wait': '30s'}").expect(200);

    Gate gate = new Gate(Places.newFolder("gate"));
    Instant sent = nodes.now();
    http().post(calls, "{'input': 'call 1 wait:%s', 'wait': '1s'}".formatted(gate)).expect(504);
    assertThat(nodes.now())
        .as("end of the call")
        .isBetween(sent.plusMillis(900), sent.plusSeconds(240));
    gate.open();
  }

  private String tag(String name) {
    return name + minutesAhead;
  }

  private Http http() {
    return nodes.second.http();
  }
}
