package org.signalbox.test.rig;

import jakarta.jms.JMSConsumer;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSException;
import jakarta.jms.JMSProducer;
import jakarta.jms.Message;
import jakarta.jms.Queue;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** A plain Artemis client. */
public final class Jms implements AutoCloseable {
  private final ActiveMQConnectionFactory factory;
  private final JMSContext context;

  Jms(String url, String user, String password) {
    factory = new ActiveMQConnectionFactory(url);
    context = factory.createContext(user, password, JMSContext.SESSION_TRANSACTED);
  }

  /** Commits whatever {@code sending} sends. */
  public void send(String queue, BiConsumer<JMSProducer, Queue> sending) {
    sending.accept(context.createProducer(), context.createQueue(queue));
    context.commit();
  }

  public void sendTexts(String queue, Stream<String> bodies) {
    send(queue, (producer, to) -> bodies.forEach(body -> producer.send(to, body)));
  }

  /** Sends a text, and waits for the reply on a temporary queue. */
  public Message ask(String queue, String body, String correlation) {
    Queue replies = context.createTemporaryQueue();
    send(
        queue,
        (producer, to) ->
            producer.setJMSReplyTo(replies).setJMSCorrelationID(correlation).send(to, body));
    return receive(replies, 1).get(0);
  }

  public List<Message> receive(String queue, int count) {
    return receive(context.createQueue(queue), count);
  }

  private List<Message> receive(Queue queue, int count) {
    try (JMSConsumer consumer = context.createConsumer(queue)) {
      List<Message> messages =
          Stream.generate(() -> Objects.requireNonNull(consumer.receive(60_000), "no message came"))
              .limit(count)
              .toList();
      messages.forEach(Jms::readWhole);
      context.commit();
      return messages;
    }
  }

  /** A large body cannot be read once its consumer is closed. */
  private static void readWhole(Message message) {
    try {
      message.getBody(Object.class);
    } catch (JMSException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    context.close();
    factory.close();
  }
}
