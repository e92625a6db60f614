package org.signalbox.engine.config;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a queue does about handlers that are slow or throw.
 *
 * @param timeout after this a handler counts as stalled
 * @param interrupt whether a stalled handler is also interrupted
 */
public record Supervision(@Nullable Duration timeout, boolean interrupt, OnError onError) {
  public static final Supervision NONE = new Supervision(null, false, OnError.FAIL);

  /** What an exception costs. */
  public enum OnError {
    /** Only an attempt. */
    FAIL,
    /** The item, and one of the queue's threads until an operator enables it. */
    DISABLE
  }

  static Supervision read(Section queue) {
    Supervision supervision =
        new Supervision(
            queue.find("timeout", Values.duration("1ms")).orElse(null),
            queue.get("interrupt", "false", Values::flag),
            queue.get("onError", "fail", Values.choice(OnError.class)));
    if (supervision.interrupt && !queue.has("timeout")) {
      queue.report("timeout", "is missing; interrupt needs it");
    }
    return supervision;
  }
}
