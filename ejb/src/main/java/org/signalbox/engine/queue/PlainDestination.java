package org.signalbox.engine.queue;

import java.util.List;
import java.util.Set;

/** A destination that puts whatever it is sent on its one queue. */
public record PlainDestination(QueueSpec queue, Set<String> jmsQueues) implements Destination {
  @Override
  public String name() {
    return queue.destination();
  }

  @Override
  public List<QueueSpec> queues() {
    return List.of(queue);
  }

  @Override
  public NewItem prepare(Envelope envelope) {
    return new NewItem(queue, envelope);
  }
}
