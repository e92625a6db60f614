package org.signalbox.rar;

import jakarta.jms.BytesMessage;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.StreamMessage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.core.client.impl.ClientConsumerInternal;

/**
 * Consecutive messages of one JMS queue, stored and acknowledged together.
 *
 * <p>It uses the client's internal consumer interface for two things that the public one does only
 * with a round trip to the broker: asking whether more has arrived, and sending acknowledgements.
 */
final class Run {
  private static final int MAX_MESSAGES = 1_000;
  private static final long MAX_BYTES = 2 << 20;
  private static final int LONGEST_GATHER_MILLIS = 8;

  private final ClientConsumerInternal consumer;
  private final List<ClientMessage> received = new ArrayList<>();
  private final List<Message> fromSenders = new ArrayList<>();
  private long bytes;

  private Run(ClientConsumerInternal consumer) {
    this.consumer = consumer;
  }

  /** The given message and those that have already arrived behind it. */
  static Run gather(ClientMessage first, ClientConsumerInternal consumer)
      throws ActiveMQException, JMSException {
    var run = new Run(consumer);
    ClientMessage next = first;
    while (next != null) {
      run.add(next);
      next = run.hasRoom() && consumer.getBufferSize() > 0 ? consumer.receiveImmediate() : null;
    }
    return run;
  }

  /**
   * How long to let the next run gather. Storing a run costs as much as twenty messages, so a dense
   * stream is left to build up. A lone message and a backlog do not wait.
   */
  Duration timeToGather() {
    boolean stream = fromSenders.size() > 1 && hasRoom();
    return Duration.ofMillis(stream ? Math.min(LONGEST_GATHER_MILLIS, fromSenders.size()) : 0);
  }

  boolean hasNotice() {
    return received.size() > fromSenders.size();
  }

  /** The senders' messages, with any body that an earlier attempt read wound back. */
  List<Message> fromTheStart() throws JMSException {
    for (Message message : fromSenders) {
      if (message instanceof BytesMessage bytesMessage) {
        bytesMessage.reset();
      } else if (message instanceof StreamMessage streamMessage) {
        streamMessage.reset();
      }
    }
    return Collections.unmodifiableList(fromSenders);
  }

  void acknowledge() throws ActiveMQException {
    for (ClientMessage message : received) {
      consumer.acknowledge(message);
    }
    consumer.flushAcks();
  }

  private void add(ClientMessage message) throws ActiveMQException, JMSException {
    received.add(message);
    if (!Notices.isNotice(message)) {
      ClientMessage whole = Bodies.load(message);
      bytes += whole.getEncodeSize();
      fromSenders.add(Bodies.decode(whole));
    }
  }

  private boolean hasRoom() {
    return received.size() < MAX_MESSAGES && bytes < MAX_BYTES;
  }
}
