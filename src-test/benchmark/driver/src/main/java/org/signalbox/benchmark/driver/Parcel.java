package org.signalbox.benchmark.driver;

import java.util.Map;

/**
 * One piece of work, whichever interface carries it.
 *
 * @param name the queue, router, function or event type
 */
public record Parcel(Kind kind, String name, String payload, Map<String, String> fields) {
  /** What it is sent to. */
  public enum Kind {
    ITEM,
    EVENT,
    CALL,
    REQUEST,
    PART
  }
}
