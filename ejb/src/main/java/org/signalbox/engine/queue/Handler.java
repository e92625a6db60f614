package org.signalbox.engine.queue;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.payload.Payload;

/** What a queue does with an item, inside the item's transaction. */
@FunctionalInterface
public interface Handler {
  /** Returns the item's result. */
  Payload handle(RunningItem item) throws Throwable;

  /** Hears how an attempt ended, once its transaction has. Exactly one of the two is set. */
  default void ended(RunningItem item, @Nullable Payload result, @Nullable String error) {}

  /** Whether a batch is to be cut short, so that its transaction lasts only a moment. */
  default boolean batchesOnlyQuickItems() {
    return false;
  }

  /** Returns the results of the items that share a transaction, in their order. */
  default List<Payload> handleAll(List<RunningItem> items) throws Throwable {
    return HandlerContext.each(items, this);
  }
}
