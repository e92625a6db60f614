package org.signalbox.engine.queue;

import java.util.Set;

/** A destination that puts whatever it is sent on its one queue. */
public record PlainDestination(QueueSpec queue, Set<String> jmsQueues)
    implements SingleQueueDestination {
  @Override
  public NewItem prepare(Envelope envelope) {
    return new NewItem(queue, envelope);
  }
}
