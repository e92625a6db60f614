package org.signalbox.benchmark.runner;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.driver.Feature;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Signalbox alone: each feature through each of its interfaces, in several shapes. */
@Command(
    name = "wide",
    description = "Times each feature through each of its interfaces.",
    sortOptions = false)
final class WideBenchmark implements Callable<Integer> {
  /** An interface warms up this much longer in its first case. */
  private static final int FIRST_USE_FACTOR = 10;

  private static final int FIRST_COUNT = 200;
  private static final int FIRST_BYTES = 20_000_000;

  @Parameters(
      paramLabel = "FEATURE",
      description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
  private Set<Feature> features = EnumSet.allOf(Feature.class);

  @Option(names = "--via", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
  private Set<Via> interfaces = EnumSet.allOf(Via.class);

  @Option(
      names = "--shape",
      split = ",",
      paramLabel = "BYTES/QUEUES/NODES",
      description = "Default: 100/1/1, and each of 10 kB, 1 MB, 2 nodes and 200 queues.")
  private List<Shape> shapes = Shape.USUAL;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "About how long a timed round lasts. Default: 1.5.")
  private double seconds = 1.5;

  @Option(
      names = "--warm-up",
      paramLabel = "SECONDS",
      description = "Least time in untimed rounds, whenever a node is new to a case. Default: 1.5.")
  private double warmUp = 1.5;

  @Mixin private Options options;

  private final Map<String, Map<Shape, Double>> rates = new LinkedHashMap<>();

  @Override
  public Integer call() throws Exception {
    try (var lab = new Lab(options, "1g")) {
      Postgres postgres = Postgres.start(lab);
      try (Database database = postgres.createDatabase();
          var side = new Side(Product.SIGNALBOX, lab, database)) {
        for (Shape shape : shapes) {
          boolean cold = rates.isEmpty() || shape.nodes() > side.jvms().size();
          side.resize(shape.nodes());
          measure(side, shape, cold ? warmUp : 0);
        }
      }
      System.out.printf(
          "%n%s; %s; sends a second, of one round each.%n%n%s",
          postgres.version(), lab.describe(), table());
    }
    return CommandLine.ExitCode.OK;
  }

  private void measure(Side side, Shape shape, double warmUpSeconds) throws Exception {
    Set<Via> unused = EnumSet.of(Via.JAVA, Via.JMS, Via.HTTP, Via.SQL);
    for (Feature feature : features) {
      List<Via> vias = Via.allOf(feature).stream().filter(interfaces::contains).toList();
      if (!vias.isEmpty() && (shape.queues() == 1 || Flows.canSpread(feature))) {
        side.extendConfiguration(Flows.configuration(feature, shape.queues()));
        for (Via via : vias) {
          double rate =
              measure(
                  side,
                  new Passage(feature, via, shape.queues()),
                  shape,
                  warmUpSeconds * (unused.remove(via) ? FIRST_USE_FACTOR : 1));
          rates
              .computeIfAbsent(feature + " | " + via.title, row -> new HashMap<>())
              .put(shape, rate);
          System.err.printf(
              "%s by %s, %s: %s%n", feature, via.title, shape, Metric.RATE.format(rate));
        }
      }
    }
  }

  /** Rates differ a thousandfold, so untimed rounds find out how many items fill the time. */
  private double measure(Side side, Passage passage, Shape shape, double warmUpSeconds)
      throws Exception {
    int count = Math.min(FIRST_COUNT, FIRST_BYTES / shape.payloadBytes());
    double rate = 0;
    double lasted = 0;
    for (double spent = 0; spent < warmUpSeconds || lasted < seconds / 6; spent += lasted) {
      rate = run(side, passage, shape, count);
      lasted = count / rate;
      count = (int) Math.ceil(rate * seconds / 3);
    }
    return run(side, passage, shape, (int) (rate * seconds));
  }

  private static double run(Side side, Passage passage, Shape shape, int about) throws Exception {
    for (String table : List.of("history", "large_input", "join_link", "item_key")) {
      side.database().execute("truncate signalbox." + table);
    }
    int count = Math.max(1, about / Driver.PARTS_PER_JOIN) * Driver.PARTS_PER_JOIN;
    return passage.rate(side, count, shape.payloadBytes());
  }

  private String table() {
    StringBuilder table = new StringBuilder("| Feature | Through |");
    shapes.forEach(shape -> table.append(" ").append(shape).append(" |"));
    table.append("\n|---|---|").append("--:|".repeat(shapes.size())).append("\n");
    rates.forEach(
        (row, cells) ->
            table.append(
                shapes.stream()
                    .map(
                        shape ->
                            Optional.ofNullable(cells.get(shape))
                                .map(Metric.RATE::format)
                                .orElse(""))
                    .collect(joining(" | ", "| " + row + " | ", " |\n"))));
    return table.toString();
  }
}
