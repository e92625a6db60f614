package org.signalbox.benchmark.runner;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.signalbox.benchmark.driver.Payloads;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code benchmark} command. Progress goes to standard error, the table to standard output. */
@Command(
    name = "benchmark",
    description = "Measures Signalbox beside db-scheduler, Camel and plain JDBC.",
    subcommands = {WideBenchmark.class, GrowthBenchmark.class},
    sortOptions = false)
public final class Benchmark implements Callable<Integer> {
  /** A side's first workload warms up this much longer, as it finds nothing compiled yet. */
  private static final int FRESH_JVM_FACTOR = 3;

  @Parameters(
      paramLabel = "WORKLOAD",
      description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
  private Set<Workload> workloads = EnumSet.allOf(Workload.class);

  @Option(
      names = "--count",
      paramLabel = "N",
      description =
          "Items in a round, except of W6. Default: 20000 for W1 and W5, 5000 for W7, else 50000.")
  private Optional<Integer> count = Optional.empty();

  @Option(names = "--payload", paramLabel = "BYTES", description = "Default: 256.")
  private int payload = 256;

  @Option(names = "--rounds", paramLabel = "N", description = "Timed rounds. Default: 3.")
  private int rounds = 3;

  @Option(
      names = "--warm-up",
      paramLabel = "SECONDS",
      description = "Least time in untimed rounds, for each workload and side. Default: 10.")
  private int warmUp = 10;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "SIDE",
      description = "Any of ${COMPLETION-CANDIDATES}.")
  private Set<Product> products = EnumSet.allOf(Product.class);

  @Option(names = "--chart", paramLabel = "FILE", description = "Also draws the ratios, as SVG.")
  private Optional<Path> chart = Optional.empty();

  @Mixin private Options options;

  private final Results results = new Results();

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Benchmark())
            .registerConverter(Shape.class, Shape::parse)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws Exception {
    if (rounds < 1 || count.orElse(1) < 1 || payload < Payloads.MIN_BYTES) {
      System.err.printf(
          "--rounds and --count must be at least 1, and --payload at least %d.%n",
          Payloads.MIN_BYTES);
      return CommandLine.ExitCode.USAGE;
    }
    List<Comparison> comparisons =
        workloads.stream().sorted().flatMap(w -> w.comparisons().stream()).toList();
    try (var lab = new Lab(options, "1g")) {
      Postgres postgres = Postgres.start(lab);
      for (Product product : products) {
        List<Scenario> scenarios =
            comparisons.stream().flatMap(c -> c.scenariosOf(product)).distinct().toList();
        if (!scenarios.isEmpty()) {
          try (Database database = postgres.createDatabase();
              Side side = new Side(product, lab, database)) {
            measure(side, scenarios);
          }
        }
      }
      System.out.printf(
          "%n%s; %s; %d-byte payloads; median (range) of %d.%n%n%s",
          postgres.version(), lab.describe(), payload, rounds, results.table(comparisons));
    }
    if (chart.isPresent()) {
      Files.writeString(chart.get(), Chart.of(comparisons, results));
    }
    return CommandLine.ExitCode.OK;
  }

  private void measure(Side side, List<Scenario> scenarios) throws Exception {
    for (Scenario scenario : scenarios) {
      long coldness = scenario.equals(scenarios.get(0)) ? FRESH_JVM_FACTOR : 1;
      Instant warm = Instant.now().plusSeconds(coldness * warmUp);
      do {
        run(side, scenario.warmUp(), "warm-up");
      } while (Instant.now().isBefore(warm));
      for (int round = 1; round <= rounds; round++) {
        results.add(side.product(), scenario, run(side, scenario, "round " + round));
      }
    }
  }

  private Map<Metric, Double> run(Side side, Scenario scenario, String label) throws Exception {
    Map<Metric, Double> figures = scenario.run(side, scenario.count(count), payload);
    System.err.printf("%s %s, %s: %s%n", side.product(), scenario, label, Metric.format(figures));
    return figures;
  }
}
