package org.signalbox.engine.worker;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.payload.Payload;

/**
 * An item that this node holds. Times are those of {@link System#nanoTime()}.
 *
 * @param place its rank in its claim
 * @param startAt the moment that a rate limit gave it
 * @param input null, like {@code args}, if it is large and waits in the database
 */
record ClaimedItem(
    long id,
    long claim,
    long claimedAt,
    int place,
    long startAt,
    int attempts,
    int crashes,
    long rootId,
    long createdMicros,
    @Nullable String group,
    @Nullable String selector,
    @Nullable String caller,
    @Nullable String attributes,
    @Nullable Payload input,
    @Nullable Payload args) {

  static final Comparator<ClaimedItem> STARTING_ORDER =
      Comparator.comparingLong(ClaimedItem::claimedAt).thenComparingInt(ClaimedItem::place);

  private static final int CRASHES_BEFORE_TRIAL = 2;

  /** Whether nodes have died so often while holding it that it must run alone. */
  boolean isSuspect() {
    return crashes >= CRASHES_BEFORE_TRIAL;
  }
}
