package org.signalbox.engine.queue;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.payload.Payload;

/**
 * A node's offer to claim new items in the statement that stores them, which spares them a second
 * commit. Its queues claim nothing else until it has ended, in one of the two ways.
 */
public interface Handover {
  /** An item that was stored as claimed. */
  record Item(
      String queue,
      long id,
      @Nullable Long rootId,
      long createdMicros,
      @Nullable Instant deadline,
      int priority,
      @Nullable String selector,
      @Nullable String caller,
      @Nullable String attributes,
      Payload input,
      Payload args) {}

  long node();

  long claim();

  /** Those that have a thread free. The database refuses any on which other items are waiting. */
  Set<String> queues();

  /** The items may be none, as after a statement that certainly failed. */
  void end(List<Item> claimed);

  /** The statement may or may not have committed. */
  void endInDoubt();
}
