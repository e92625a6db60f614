package org.signalbox.engine.config;

import java.time.Instant;

/** When something recurs. {@code toString()} is stable, and identifies the schedule. */
public sealed interface Timetable permits IntervalTimetable, CronTimetable {
  /** The first tick that is later than {@code after}. */
  Instant next(Instant after);

  /** For an operator, such as {@code every 30m}. */
  default String describe() {
    return toString();
  }
}
