package org.signalbox.engine.queue;

import org.jspecify.annotations.Nullable;

/** What a queue does with an item, inside the item's transaction. */
@FunctionalInterface
public interface Handler {
  /** Returns the item's result. */
  @Nullable Object handle(RunningItem item) throws Throwable;
}
