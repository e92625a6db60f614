package org.signalbox.rar;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.jms.InvalidDestinationException;
import jakarta.jms.JMSException;
import jakarta.jms.JMSSecurityException;
import java.io.Serializable;
import java.util.List;
import org.apache.activemq.artemis.api.core.ActiveMQDuplicateIdException;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.ActiveMQSecurityException;
import org.apache.activemq.artemis.api.core.Message;
import org.apache.activemq.artemis.api.core.QueueConfiguration;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientProducer;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.reader.MessageUtil;
import org.apache.activemq.artemis.utils.UUIDGenerator;
import org.signalbox.server.jms.Outgoing;

/** Sends the engine's messages to users' queues, over one connection. */
final class Courier {
  private final ClientSession session;

  Courier(ClientSession session) {
    this.session = session;
  }

  synchronized void send(String jmsQueue, List<Outgoing> messages) throws JMSException {
    try (ClientProducer producer = session.createProducer()) {
      session.rollback(); // Whatever a failed call left behind.
      requireQueue(
          SimpleString.of(jmsQueue),
          messages.stream().allMatch(message -> message.correlation() == null));
      for (Outgoing message : messages) {
        producer.send(jmsQueue, encode(message));
      }
      session.commit();
    } catch (ActiveMQDuplicateIdException e) {
      // The broker has one of them already, and refuses them all. A single one is thus delivered.
      if (messages.size() > 1) {
        throw new JMSException("Some of the messages were sent before", null, e);
      }
    } catch (ActiveMQSecurityException e) {
      throw new JMSSecurityException(e.getMessage());
    } catch (ActiveMQException e) {
      throw new JMSException("The message was not sent: " + e.getMessage(), null, e);
    }
  }

  /** A broker silently drops what is sent to an address without a queue. */
  private void requireQueue(SimpleString name, boolean mayCreate)
      throws ActiveMQException, JMSException {
    if (session.queueQuery(name).isExists()) {
      return;
    } else if (!mayCreate || !session.addressQuery(name).isAutoCreateQueues()) {
      throw new InvalidDestinationException("There is no JMS queue " + name);
    }
    session.createQueue(
        QueueConfiguration.of(name).setRoutingType(RoutingType.ANYCAST).setDurable(true));
  }

  private ClientMessage encode(Outgoing outgoing) {
    ClientMessage message =
        session.createMessage(outgoing.isText() ? Message.TEXT_TYPE : Message.BYTES_TYPE, true);
    if (outgoing.isText()) {
      message
          .getBodyBuffer()
          .writeNullableSimpleString(SimpleString.of(new String(outgoing.body(), UTF_8)));
    } else {
      message.getBodyBuffer().writeBytes(outgoing.body());
    }
    outgoing
        .properties()
        .forEach(
            (name, value) -> {
              if (isUsersProperty(name)) {
                message.putObjectProperty(name, property(value));
              }
            });
    if (outgoing.group() != null) {
      message.setGroupID(outgoing.group());
    }
    message.putStringProperty(
        Message.HDR_DUPLICATE_DETECTION_ID, SimpleString.of("signalbox-" + outgoing.id()));
    if (outgoing.correlation() != null) {
      MessageUtil.setJMSCorrelationID(message, outgoing.correlation());
    }
    message.setRoutingType(RoutingType.ANYCAST);
    message.setUserID(UUIDGenerator.getInstance().generateUUID());
    return message;
  }

  /** An attribute is data, and must not act as an instruction to the broker or the adapter. */
  private static boolean isUsersProperty(String name) {
    return !name.startsWith("_") && !name.startsWith("JMS") && !name.startsWith("signalbox");
  }

  private static Object property(Serializable value) {
    return value instanceof Long || value instanceof Boolean ? value : value.toString();
  }
}
