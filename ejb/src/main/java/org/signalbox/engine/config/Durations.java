package org.signalbox.engine.config;

import java.time.Duration;
import org.signalbox.RefusedException;

/** Reads a duration from a request, written as in the configuration. */
public final class Durations {
  private Durations() {}

  public static Duration parse(String field, String text) {
    try {
      return Values.duration("1ms").apply(text);
    } catch (BadValue e) {
      throw new RefusedException(
          RefusedException.Reason.MALFORMED, field + ": " + e.getMessage(), e);
    }
  }
}
