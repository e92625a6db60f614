package org.signalbox.engine.queue;

import java.util.List;
import java.util.Set;

/** Something that work is sent to. Keys and groups belong to a destination. */
public interface Destination {
  /** Such as {@code router:orders}. */
  String name();

  /** The queues that run its items. */
  List<QueueSpec> queues();

  /** The JMS queues on which senders reach it. */
  default Set<String> jmsQueues() {
    return Set.of();
  }

  /** The names that it reads from {@link Envelope#address()}. */
  default Set<String> addressNames() {
    return Set.of();
  }

  /** The item that the envelope becomes. Stores nothing, and throws if it refuses the envelope. */
  NewItem prepare(Envelope envelope);
}
