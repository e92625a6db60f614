package org.signalbox.engine.config;

import java.time.Duration;
import java.time.Instant;

/** Ticks a fixed time after the previous tick. */
record IntervalTimetable(Duration interval) implements Timetable {
  @Override
  public Instant next(Instant after) {
    return after.plus(interval);
  }

  @Override
  public String describe() {
    return "every " + Values.written(interval);
  }

  /** The alarm table holds this text, and a change of it would start the interval anew. */
  @Override
  public String toString() {
    return "every " + interval.toMillis() + "ms";
  }
}
