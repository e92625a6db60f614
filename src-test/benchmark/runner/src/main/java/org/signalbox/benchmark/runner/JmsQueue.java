package org.signalbox.benchmark.runner;

import jakarta.jms.JMSConsumer;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSException;
import jakarta.jms.JMSProducer;
import jakarta.jms.Message;
import jakarta.jms.Queue;
import java.util.Iterator;
import org.apache.activemq.artemis.api.core.management.ResourceNames;
import org.apache.activemq.artemis.api.jms.management.JMSManagementHelper;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.activemq.artemis.jms.client.ActiveMQQueue;

/** A queue on a side's broker, as an outside sender and an operator see it. */
final class JmsQueue {
  private static final int SENDS_IN_A_TRANSACTION = 1_000;
  private static final long REPLY_MILLIS = 30_000;
  private static final Queue MANAGEMENT = new ActiveMQQueue("activemq.management");

  private final String name;
  private final ActiveMQConnectionFactory factory;
  private final JMSContext operator;
  private final Queue replies;
  private final JMSConsumer replyReader;

  JmsQueue(Lab lab, String name) {
    this.name = name;
    factory = new ActiveMQConnectionFactory(lab.brokerUrl(), Lab.USER, lab.password());
    operator = factory.createContext();
    replies = operator.createTemporaryQueue();
    replyReader = operator.createConsumer(replies);
  }

  /** Sends persistent text messages. */
  void send(Iterator<String> payloads) {
    try (JMSContext sender = operator.createContext(JMSContext.SESSION_TRANSACTED)) {
      Queue queue = sender.createQueue(name);
      JMSProducer producer = sender.createProducer();
      for (int sent = 1; payloads.hasNext(); sent++) {
        producer.send(queue, payloads.next());
        if (sent % SENDS_IN_A_TRANSACTION == 0) {
          sender.commit();
        }
      }
      sender.commit();
    }
  }

  /** The broker keeps the consumers attached, but delivers nothing. */
  void pause() throws Exception {
    manage("pause");
  }

  void resume() throws Exception {
    manage("resume");
  }

  /** Counts those delivered but unacknowledged too. */
  long messageCount() throws Exception {
    return (Long) JMSManagementHelper.getResult(manage("getMessageCount"), Long.class);
  }

  void close() {
    operator.close();
    factory.close();
  }

  private Message manage(String operation) throws Exception {
    Message request = operator.createMessage();
    JMSManagementHelper.putOperationInvocation(request, ResourceNames.QUEUE + name, operation);
    operator.createProducer().setJMSReplyTo(replies).send(MANAGEMENT, request);
    Message reply = replyReader.receive(REPLY_MILLIS);
    if (reply == null || !JMSManagementHelper.hasOperationSucceeded(reply)) {
      throw new JMSException("The broker did not %s %s".formatted(operation, name));
    }
    return reply;
  }
}
