package org.signalbox.test.rig;

import jakarta.jms.JMSContext;
import jakarta.jms.JMSProducer;
import jakarta.jms.Queue;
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

  @Override
  public void close() {
    context.close();
    factory.close();
  }
}
