package org.signalbox.benchmark.runner;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** A kind of figure. */
enum Metric {
  RATE("items/s"),
  JOINS("joins/s"),
  CALLS("calls/s"),
  P50("ms at p50"),
  P99("ms at p99");

  final String unit;

  Metric(String unit) {
    this.unit = unit;
  }

  /** Above 1 when ours is the better figure. */
  double ratio(double ours, double theirs) {
    return isRate() ? ours / theirs : theirs / ours;
  }

  String format(double figure) {
    return String.format(Locale.ROOT, isRate() ? "%,.0f" : "%.2f", figure);
  }

  boolean isRate() {
    return this == RATE || this == JOINS || this == CALLS;
  }

  static String format(Map<Metric, Double> figures) {
    return new TreeMap<>(figures)
        .entrySet().stream()
            .map(figure -> figure.getKey().format(figure.getValue()) + " " + figure.getKey().unit)
            .collect(joining(", "));
  }
}
