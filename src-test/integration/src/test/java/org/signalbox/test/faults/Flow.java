package org.signalbox.test.faults;

import java.util.Locale;

/** One stream of the mixed load. Its sender numbers what it sends from 0. */
enum Flow {
  JMS(30, "router by JMS"),
  HTTP(30, "router by HTTP"),
  TABLE(14, "table rows"),
  REQUEST(5, "function requests"),
  JOIN(9, "join parts"),
  FILE(4, "files"),
  LIMITED(6, "thread-limited"),
  RATED(2, "rate-limited");

  private static final int GROUPS = 16;

  final int percent;
  final String label;

  Flow(int percent, String label) {
    this.percent = percent;
    this.label = label;
  }

  /** A join's number stands for an instance, with all its parts. */
  int itemsPerNumber() {
    return this == JOIN ? 3 : 1;
  }

  boolean isGrouped() {
    return this == JMS || this == HTTP || this == TABLE;
  }

  String group(int n) {
    return name().toLowerCase(Locale.ROOT) + n % GROUPS;
  }

  /** Some grouped items fail at first, so that order is also checked across retries. */
  String script(int n) {
    String step = this == LIMITED ? " sleep:100" : isGrouped() && n % 199 == 7 ? " failOnce" : "";
    return name() + " " + n + step;
  }
}
