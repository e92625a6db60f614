package org.signalbox.test.faults;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Relay;

/**
 * One thing that goes wrong.
 *
 * @param node which member it strikes, unless it strikes a server
 * @param pauseMillis how long the load runs undisturbed before it
 * @param downMillis how long a server or a line stays away
 */
record Fault(Kind kind, int node, int pauseMillis, int downMillis) {
  static final int NODES = 3;
  private static final int LOST_REPLIES_MILLIS = 300;

  /** With its share of a long run, and the seconds that it adds to one on two cores. */
  enum Kind {
    KILL_NODE(8, 30),
    ROLLING_RESTART(6, 30),
    KILL_DATABASE(8, 8),
    KILL_BROKER(8, 8),
    FREEZE_NODE(22, 0),
    CUT_DATABASE(26, 0),
    CUT_BROKER(22, 0);

    final int percent;
    final int seconds;

    Kind(int percent, int seconds) {
      this.percent = percent;
      this.seconds = seconds;
    }

    boolean startsANode() {
      return this == KILL_NODE || this == ROLLING_RESTART;
    }

    /** The others wait for a node that is starting, since it needs both servers. */
    boolean overlapsAStart() {
      return seconds == 0;
    }
  }

  /** Each start of a node is followed by its share of the faults that strike the other two. */
  static List<Fault> plan(long seed, int count) {
    Random random = new Random(seed);
    List<Kind> kinds = deal(count);
    Collections.shuffle(kinds, random);
    List<Kind> light = new ArrayList<>(kinds.stream().filter(Kind::overlapsAStart).toList());
    long startsLeft = kinds.stream().filter(Kind::startsANode).count();
    List<Fault> plan = new ArrayList<>();
    int restarts = 0;
    for (Kind kind : kinds.stream().filter(kind -> !kind.overlapsAStart()).toList()) {
      int node = kind == Kind.ROLLING_RESTART ? restarts++ % NODES : random.nextInt(NODES);
      plan.add(of(kind, node, random));
      for (long n = kind.startsANode() ? light.size() / startsLeft-- : 0; n > 0; n--) {
        plan.add(of(light.remove(0), (node + 1 + random.nextInt(NODES - 1)) % NODES, random));
      }
    }
    return plan;
  }

  /** Each kind once, and then whichever is furthest below its share. */
  private static List<Kind> deal(int count) {
    List<Kind> dealt = new ArrayList<>();
    Comparator<Kind> byFill =
        Comparator.comparingDouble(
            kind -> Collections.frequency(dealt, kind) / (double) kind.percent);
    while (dealt.size() < count) {
      dealt.add(Stream.of(Kind.values()).min(byFill).orElseThrow());
    }
    return dealt;
  }

  private static Fault of(Kind kind, int node, Random random) {
    return new Fault(kind, node, 200 + random.nextInt(1_500), random.nextInt(4_000));
  }

  /** Returns when the fault is over, except that a node may still be starting. */
  void inject(Cluster cluster) throws InterruptedException {
    if (!kind.overlapsAStart()) {
      cluster.members.forEach(member -> member.node().awaitReady());
    }
    awaitFlowingLoad(cluster);
    Cluster.Member member = cluster.members.get(node);
    switch (kind) {
      case KILL_NODE -> {
        member.node().process().kill();
        member.node().launch(cluster.app);
      }
      case ROLLING_RESTART -> {
        member.node().stop();
        member.node().launch(cluster.app);
      }
      case KILL_DATABASE -> {
        cluster.postgres.kill();
        Thread.sleep(downMillis);
        cluster.postgres.start();
      }
      case KILL_BROKER -> {
        cluster.broker.close();
        cluster.broker.start();
      }
      case FREEZE_NODE -> cluster.freezePastLease(member);
      case CUT_DATABASE -> cut(member.toDatabase());
      case CUT_BROKER -> cut(member.toBroker());
    }
  }

  private void awaitFlowingLoad(Cluster cluster) throws InterruptedException {
    String written = "select last_value from effect_id_seq";
    Thread.sleep(pauseMillis);
    long before = cluster.db.number(written);
    Eventually.until(() -> cluster.db.number(written) > before);
  }

  private void cut(Relay line) throws InterruptedException {
    Eventually.until(line::isInUse);
    line.loseReplies();
    Thread.sleep(LOST_REPLIES_MILLIS);
    line.cut();
    Thread.sleep(downMillis);
    line.mend();
  }
}
