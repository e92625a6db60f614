package org.signalbox.benchmark.runner;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Signalbox alone, in a small heap: how it keeps its speed as its tables grow. */
@Command(
    name = "growth",
    description = "Measures a node with large tables, in a 512 MB heap.",
    sortOptions = false)
final class GrowthBenchmark implements Callable<Integer> {
  private static final int ROUNDS = 3;

  @Parameters(
      paramLabel = "CASE",
      description =
          "Any of ${COMPLETION-CANDIDATES}. Default: all, and then many threads, schedules and idle queues.")
  private Set<Growth> cases = EnumSet.noneOf(Growth.class);

  @Option(
      names = "--times",
      split = ",",
      paramLabel = "N",
      description = "Multiples of the usual sizes. Default: 1. Ten takes 20 GB.")
  private List<Integer> multiples = List.of(1);

  @Mixin private Options options;

  @Override
  public Integer call() throws Exception {
    try (var lab = new Lab(options, "512m")) {
      Postgres postgres = Postgres.start(lab);
      try (Database database = postgres.createDatabase();
          var side = new Side(Product.SIGNALBOX, lab, database)) {
        side.extendConfiguration(Growth.CONFIGURATION);
        System.out.printf(
            "%n%s; %s; 100-byte payloads; median (range) of %d.%n%n",
            postgres.version(), lab.describe(), ROUNDS);
        System.out.println(
            "| With | Unit | Rate | Small case | Ratio | Live heap |\n|---|---|--:|--:|--:|--:|");
        for (Growth growth : cases.isEmpty() ? EnumSet.allOf(Growth.class) : cases) {
          compare(side, growth);
        }
        if (cases.isEmpty()) {
          var extremes = new Extremes(side);
          System.out.println("\n- " + extremes.manyThreads());
          System.out.println("- " + extremes.manySchedules());
          System.out.println("- " + extremes.idle());
        }
      }
    }
    return CommandLine.ExitCode.OK;
  }

  private void compare(Side side, Growth growth) throws Exception {
    growth.measure(side, 0, ROUNDS); // To warm up.
    Figures small = growth.measure(side, 0, ROUNDS);
    for (int multiple : multiples) {
      long size = multiple * growth.usualSize;
      Figures large = growth.measure(side, size, ROUNDS);
      System.out.printf(
          Locale.ROOT,
          "| %,d %s | %s | %s | %s | %s | %d MB |%n",
          size,
          growth.title,
          large.metric().unit,
          large,
          small,
          Figures.times(large.ratioTo(small).orElseThrow()),
          side.liveHeapMegabytes());
    }
  }
}
