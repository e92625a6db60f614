package org.signalbox.engine.jms;

import jakarta.jms.JMSException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.BatchHandler;
import org.signalbox.engine.queue.RunningItem;
import org.signalbox.server.jms.Outgoing;

/** Sends items as messages to one JMS queue. */
record Sender(String jmsQueue, BrokerLink broker, ClassLoader classes) implements BatchHandler {
  private static final int BYTES_PER_COMMIT = 4 << 20;

  @Override
  public List<Payload> handleAll(List<RunningItem> items) throws JMSException {
    List<Outgoing> messages = new ArrayList<>();
    long bytes = 0;
    for (RunningItem item : items) {
      if (bytes > BYTES_PER_COMMIT) {
        broker.send(jmsQueue, messages);
        messages = new ArrayList<>();
        bytes = 0;
      }
      Outgoing message = message(item);
      messages.add(message);
      bytes += message.body().length;
    }
    broker.send(jmsQueue, messages);
    return Collections.nCopies(items.size(), Payload.NONE);
  }

  private Outgoing message(RunningItem item) {
    Payload input = item.input();
    return new Outgoing(
        item.token(),
        input.document(classes),
        input.kind() != Payload.Kind.BYTES,
        item.selector().orElse(null),
        null,
        item.attributes());
  }
}
