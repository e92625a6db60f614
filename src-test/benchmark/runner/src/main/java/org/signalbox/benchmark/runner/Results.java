package org.signalbox.benchmark.runner;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Every timed round's figures, and the Markdown table of them. */
final class Results {
  private static final String HEADER =
      """
      | Workload | Unit | Signalbox | Peer | Peer's figure | Ratio | Target | Plain JDBC |
      |---|---|--:|---|--:|--:|---|--:|
      """;

  private record Series(Product product, Scenario scenario, Metric metric) {}

  private final Map<Series, List<Double>> rounds = new HashMap<>();

  void add(Product product, Scenario scenario, Map<Metric, Double> figures) {
    figures.forEach(
        (metric, figure) ->
            rounds
                .computeIfAbsent(new Series(product, scenario, metric), key -> new ArrayList<>())
                .add(figure));
  }

  OptionalDouble ratio(Comparison row) {
    return of(Product.SIGNALBOX, row.ours(), row).ratioTo(of(row.peer(), row.theirs(), row));
  }

  String table(List<Comparison> comparisons) {
    return comparisons.stream().map(this::row).collect(joining("", HEADER, ""));
  }

  private String row(Comparison row) {
    OptionalDouble ratio = ratio(row);
    String target = text(row.target());
    if (ratio.isPresent() && row.target().isPresent()) {
      target += ratio.getAsDouble() >= row.target().getAsDouble() ? ", met" : ", missed";
    }
    return "| %s | %s | %s | %s | %s | %s | %s | %s |\n"
        .formatted(
            row.title(),
            row.metric().unit,
            of(Product.SIGNALBOX, row.ours(), row),
            row.peer(),
            of(row.peer(), row.theirs(), row),
            text(ratio),
            target,
            row.limit().map(limit -> of(Product.JDBC, limit, row).toString()).orElse(""));
  }

  private Figures of(Product product, Scenario scenario, Comparison row) {
    return new Figures(
        row.metric(), rounds.getOrDefault(new Series(product, scenario, row.metric()), List.of()));
  }

  private static String text(OptionalDouble ratio) {
    return ratio.isPresent() ? Figures.times(ratio.getAsDouble()) : "";
  }
}
