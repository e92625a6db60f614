package org.signalbox.test.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.signalbox.test.faults.Checker.Rule;
import org.signalbox.test.faults.Checker.Violation;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Places;

/** A short round of the fault suite, and proof that its checker can fail. */
class FaultSuiteIT {
  private static Cluster cluster;
  private final Gate gate = new Gate(Places.newFolder("gate"));

  @BeforeAll
  static void start() throws IOException {
    cluster = Round.newCluster();
  }

  @BeforeEach
  void forgetEffects() {
    cluster.awaitReady();
    cluster.db.execute("delete from effect");
  }

  @AfterAll
  static void stop() throws IOException {
    cluster.close();
  }

  @Test
  void everyGuaranteeHoldsUnderEachKindOfFault() throws Exception {
    Round round = Round.play(cluster, 1, Fault.Kind.values().length, 8_000);

    System.out.print(round.summary());
    assertThat(round.violations()).as(round.summary()).isEmpty();
    assertThat(round.faults()).extracting(Fault::kind).containsOnlyOnce(Fault.Kind.values());
    assertThat(round.items()).isGreaterThanOrEqualTo(8_000);
  }

  @Test
  void theCheckerCatchesABrokenFence() throws Exception {
    String fence =
        cluster.db.texts("select pg_get_functiondef('signalbox.require_fence'::regproc)").get(0);
    cluster.db.execute(fence.replaceFirst("(?s)\\$function\\$.*", "'begin end'"));
    try {
      http().submitJob("Limited", "LIMITED 0 wait:" + gate);
      cluster.freezePastLease(awaitVisitor());
      Eventually.until(() -> gate.visitors().size() >= 2);
      cluster.awaitReady();
      gate.open();
      Eventually.until(() -> cluster.db.number("select count(*) from effect") >= 2);
    } finally {
      cluster.db.execute(fence);
    }

    assertThat(Checker.check(Map.of(Flow.LIMITED, 1), History.whenSettled(cluster)))
        .singleElement()
        .asString()
        .startsWith("ONCE: LIMITED 0 took effect");
  }

  @Test
  void theCheckerCatchesADroppedItem() throws Exception {
    cluster.db.execute(
        """
        create function drop_item() returns trigger language plpgsql as 'begin return null; end';
        create trigger drop_item before insert on signalbox.item
        for each row when (new.key = 'dropping-HTTP-1') execute function drop_item()
        """);
    try (Sender sender = new Sender(cluster, Flow.HTTP, "dropping")) {
      sender.send(List.of(0, 1, 2));
    } finally {
      cluster.db.execute("drop function drop_item cascade");
    }

    assertThat(Checker.check(Map.of(Flow.HTTP, 3), History.whenSettled(cluster)))
        .containsExactly(new Violation(Rule.ENDED, "HTTP 1 was accepted, but never took effect"));
  }

  @Test
  void aJoinsSlowDestinationIsNotFiredAgainByARecovery() throws Exception {
    String part = "{'instance': 'slow', 'component': '%s', 'input': 'slow 0 wait:%s'}";
    http().submit("/api/joins/Pair/parts", part.formatted("a", gate));
    http().submit("/api/joins/Pair/parts", part.formatted("b", gate));
    Cluster.Member runner = awaitVisitor();

    for (Cluster.Member other : cluster.members) {
      if (!other.equals(runner)) {
        cluster.freezePastLease(other);
      }
    }
    cluster.awaitReady();
    gate.open();

    History history = History.whenSettled(cluster);
    assertThat(history.unfinished()).isEmpty();
    assertThat(history.effects()).extracting(Effect::tag).containsExactly("slow");
    assertThat(gate.visitors()).hasSize(1);
  }

  private Cluster.Member awaitVisitor() {
    Eventually.until(() -> !gate.visitors().isEmpty());
    return cluster.withPid(gate.visitors().get(0));
  }

  private static Http http() {
    return cluster.members.get(0).http();
  }
}
