package org.signalbox.benchmark.runner;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Every timed round's figures, and the Markdown table of them. */
final class Results {
  private static final String HEADER =
      """
      | Workload | Unit | Signalbox | Peer | Peer's figure | Ratio | Target |
      |---|---|--:|---|--:|--:|---|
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

  String table(List<Comparison> comparisons) {
    return comparisons.stream().map(this::row).collect(joining("", HEADER, ""));
  }

  private String row(Comparison row) {
    Metric metric = row.metric();
    List<Double> ours = sorted(new Series(Product.SIGNALBOX, row.ours(), metric));
    List<Double> theirs = sorted(new Series(row.peer(), row.theirs(), metric));
    String ratio = "";
    String target = row.target().isPresent() ? times(row.target().getAsDouble()) : "";
    if (!ours.isEmpty() && !theirs.isEmpty()) {
      double measured = metric.ratio(median(ours), median(theirs));
      ratio = times(measured);
      if (row.target().isPresent()) {
        target += measured >= row.target().getAsDouble() ? ", met" : ", missed";
      }
    }
    return "| %s | %s | %s | %s | %s | %s | %s |\n"
        .formatted(
            row.title(),
            metric.unit,
            summary(metric, ours),
            row.peer(),
            summary(metric, theirs),
            ratio,
            target);
  }

  private List<Double> sorted(Series series) {
    return rounds.getOrDefault(series, List.of()).stream().sorted().toList();
  }

  private static String summary(Metric metric, List<Double> sorted) {
    if (sorted.isEmpty()) {
      return "not run";
    }
    return "%s (%s to %s)"
        .formatted(
            metric.format(median(sorted)),
            metric.format(sorted.get(0)),
            metric.format(sorted.get(sorted.size() - 1)));
  }

  private static double median(List<Double> sorted) {
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  private static String times(double ratio) {
    return String.format(Locale.ROOT, "%.2fx", ratio);
  }
}
