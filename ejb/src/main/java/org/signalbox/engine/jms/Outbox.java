package org.signalbox.engine.jms;

import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.SingleQueueDestination;

/** A {@code jms:} destination. Its items form one group, so an outage does not reorder them. */
record Outbox(QueueSpec queue) implements SingleQueueDestination {
  /** The sender's group is for the message. */
  @Override
  public NewItem prepare(Envelope envelope) {
    String group = envelope.options().group();
    NewItem item =
        new NewItem(queue, envelope.withOptions(envelope.options().withGroup("in order")));
    return group == null ? item : item.selector(Limits.requireName("group", group), Payload.NONE);
  }
}
