package org.signalbox.engine.queue;

import java.util.List;

/** A destination whose items all go on one queue. */
public interface SingleQueueDestination extends Destination {
  QueueSpec queue();

  @Override
  default String name() {
    return queue().destination();
  }

  @Override
  default List<QueueSpec> queues() {
    return List.of(queue());
  }
}
