package org.signalbox.engine.worker;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.NewItem;

/**
 * An item that this node holds. Times are those of {@link System#nanoTime()}.
 *
 * @param place its rank in its claim
 * @param startAt the moment that a rate limit gave it
 * @param bytes the size of its input and arguments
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
    long deadlineMicros,
    int priority,
    @Nullable String group,
    @Nullable String selector,
    @Nullable String caller,
    @Nullable String attributes,
    int bytes,
    @Nullable Payload input,
    @Nullable Payload args) {

  static final Comparator<ClaimedItem> STARTING_ORDER =
      Comparator.comparingLong(ClaimedItem::claimedAt).thenComparingInt(ClaimedItem::place);

  private static final int CRASHES_BEFORE_TRIAL = 2;

  /** Whether a synchronous caller is waiting for it. */
  boolean isCall() {
    return deadlineMicros != 0;
  }

  boolean isNestedCall() {
    return priority == NewItem.NESTED_PRIORITY;
  }

  /** Whether nodes have died so often while holding it that it must run alone. */
  boolean isSuspect() {
    return crashes >= CRASHES_BEFORE_TRIAL;
  }
}
