package org.signalbox.engine.queue;

import java.util.List;

/** A CDI bean that contributes destinations, and with them queues. */
public interface Feature {
  default List<? extends Destination> destinations() {
    return List.of();
  }

  /** Called once the node runs items. */
  default void start() {}

  /** Ends whatever brings in work. It must not wait: running items drain afterwards. */
  default void stop() {}

  /** Queues for the feature's own use, to which nobody else can send. */
  default List<QueueSpec> builtInQueues() {
    return List.of();
  }
}
