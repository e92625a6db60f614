package org.signalbox.engine.queue;

import java.util.List;
import org.signalbox.engine.config.Configuration;

/**
 * A CDI bean that contributes destinations, and with them queues. Asking for those changes nothing,
 * because the configuration may yet be refused.
 */
public interface Feature {
  default List<? extends Destination> destinations(Configuration configuration) {
    return List.of();
  }

  /** Queues for the feature's own use, to which nobody else can send. */
  default List<QueueSpec> builtInQueues(Configuration configuration) {
    return List.of();
  }

  /** Called once the node runs items, and after each refresh. */
  default void follow(Configuration configuration) {}

  /** Ends whatever brings in work. It must not wait: running items drain afterwards. */
  default void stop() {}
}
