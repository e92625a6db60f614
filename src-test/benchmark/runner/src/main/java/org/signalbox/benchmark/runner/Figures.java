package org.signalbox.benchmark.runner;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/** What the timed rounds of one measurement gave. */
record Figures(Metric metric, List<Double> sorted) {
  Figures {
    sorted = sorted.stream().sorted().toList();
  }

  double median() {
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /** Above 1 when these are the better figures. */
  OptionalDouble ratioTo(Figures others) {
    return sorted.isEmpty() || others.sorted.isEmpty()
        ? OptionalDouble.empty()
        : OptionalDouble.of(metric.ratio(median(), others.median()));
  }

  static String times(double ratio) {
    return String.format(Locale.ROOT, "%.2fx", ratio);
  }

  @Override
  public String toString() {
    if (sorted.size() < 2) {
      return sorted.isEmpty() ? "not run" : metric.format(median());
    }
    return "%s (%s to %s)"
        .formatted(
            metric.format(median()),
            metric.format(sorted.get(0)),
            metric.format(sorted.get(sorted.size() - 1)));
  }
}
