package org.signalbox.engine.queue;

import org.jspecify.annotations.Nullable;
import org.signalbox.engine.payload.Payload;

/** How a feature follows the items that it put on a named queue, which it marks with a selector. */
public interface CompletionHook {
  /** Runs in the item's transaction, after its handler. */
  void completing(RunningItem item, Payload result);

  /** See {@link Handler#ended}. */
  void ended(RunningItem item, @Nullable Payload result, @Nullable String error);
}
