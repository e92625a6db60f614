package org.signalbox.test.faults;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** One run of the load, and the checker's verdict on it. */
record Round(
    long seed,
    List<Fault> faults,
    Map<Flow, Integer> accepted,
    int resends,
    Duration duration,
    List<Checker.Violation> violations) {
  private static final int VIOLATIONS_SHOWN = 20;

  static Cluster newCluster() throws IOException {
    return Cluster.running(Fault.NODES, "signalbox.lease = 3s\n");
  }

  /** The load lasts until the last fault is over, and until at least {@code items} are sent. */
  static Round play(Cluster cluster, long seed, int faultCount, int items) throws Exception {
    long began = System.nanoTime();
    List<Fault> faults = Fault.plan(seed, faultCount);
    double seconds = Math.max(1, faults.stream().mapToInt(fault -> fault.kind().seconds).sum());
    cluster.awaitReady();
    try (Load load = new Load(cluster, seed, items / seconds, items)) {
      for (int i = 0; i < faults.size(); i++) {
        Fault fault = faults.get(i);
        fault.inject(cluster);
        System.err.printf(
            "%4d s  fault %d of %d: %s%n",
            since(began).toSeconds(), i + 1, faults.size(), name(fault.kind()));
      }
      cluster.awaitReady();
      return judge(cluster, load, seed, faults, began);
    }
  }

  /** Ends a load that began at this {@link System#nanoTime()}, and checks what came of it. */
  static Round judge(Cluster cluster, Load load, long seed, List<Fault> faults, long began)
      throws Exception {
    Map<Flow, Integer> accepted = load.finish();
    List<Checker.Violation> violations = Checker.check(accepted, History.whenSettled(cluster));
    return new Round(seed, faults, accepted, load.resends(), since(began), violations);
  }

  int items() {
    return accepted.keySet().stream().mapToInt(this::items).sum();
  }

  String summary() {
    String kinds =
        faults.stream()
            .collect(groupingBy(Fault::kind, TreeMap::new, counting()))
            .entrySet()
            .stream()
            .map(kind -> "\n  %7d %s".formatted(kind.getValue(), name(kind.getKey())))
            .collect(joining());
    String flows =
        accepted.keySet().stream()
            .map(flow -> "\n  %7d %s".formatted(items(flow), flow.label))
            .collect(joining());
    String verdict =
        violations.isEmpty()
            ? "PASS"
            : violations.stream()
                .limit(VIOLATIONS_SHOWN)
                .map(violation -> "\n  " + violation)
                .collect(joining("", "FAIL, with " + violations.size() + " violations", ""));
    return """
        Seed      %d
        Faults    %d%s
        Items     %d%s
        Resends   %d
        Duration  %d s
        Verdict   %s
        """
        .formatted(
            seed, faults.size(), kinds, items(), flows, resends, duration.toSeconds(), verdict);
  }

  private int items(Flow flow) {
    return accepted.get(flow) * flow.itemsPerNumber();
  }

  private static String name(Fault.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private static Duration since(long nanoTime) {
    return Duration.ofNanos(System.nanoTime() - nanoTime);
  }
}
