package org.signalbox.engine.jms;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.jms.BytesMessage;
import jakarta.jms.JMSException;
import jakarta.jms.MapMessage;
import jakarta.jms.Message;
import jakarta.jms.MessageEOFException;
import jakarta.jms.Queue;
import jakarta.jms.StreamMessage;
import jakarta.jms.TextMessage;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.payload.Payload.Kind;
import org.signalbox.server.jms.BrokerListener;

/** Turns any JMS message into a {@link Letter}. */
final class MessageReader {
  private MessageReader() {}

  static Letter read(String jmsQueue, Message message) throws JMSException {
    Map<String, Serializable> properties = properties(message);
    try {
      return new Letter(jmsQueue, body(message), properties);
    } catch (JMSException | RuntimeException e) {
      properties.put(BrokerListener.UNREADABLE, "The body cannot be read: " + e.getMessage());
      return new Letter(jmsQueue, Payload.NONE, properties);
    }
  }

  /** Sizes are checked later, so that a refused message keeps its body. */
  private static Payload body(Message message) throws JMSException {
    if (message instanceof TextMessage text && text.getText() != null) {
      return Payload.stored(Kind.TEXT, text.getText().getBytes(UTF_8));
    } else if (message instanceof BytesMessage bytes) {
      byte[] content = new byte[(int) bytes.getBodyLength()];
      bytes.readBytes(content);
      boolean isObject = message.propertyExists(BrokerListener.SERIALIZED);
      return isObject && content.length == 0
          ? Payload.NONE
          : Payload.stored(isObject ? Kind.JAVA : Kind.BYTES, content);
    } else if (message instanceof MapMessage map) {
      return Payload.of(entries(map));
    } else if (message instanceof StreamMessage stream) {
      return Payload.of(values(stream));
    }
    return Payload.NONE;
  }

  private static Serializable entries(MapMessage map) throws JMSException {
    TreeMap<String, @Nullable Object> entries = new TreeMap<>();
    for (Enumeration<?> names = map.getMapNames(); names.hasMoreElements(); ) {
      String name = (String) names.nextElement();
      entries.put(name, map.getObject(name));
    }
    return entries;
  }

  private static Serializable values(StreamMessage stream) throws JMSException {
    ArrayList<@Nullable Object> values = new ArrayList<>();
    try {
      while (true) {
        values.add(stream.readObject());
      }
    } catch (MessageEOFException end) {
      return values;
    }
  }

  private static Map<String, Serializable> properties(Message message) throws JMSException {
    Map<String, Serializable> properties = new HashMap<>();
    for (Enumeration<?> names = message.getPropertyNames(); names.hasMoreElements(); ) {
      String name = (String) names.nextElement();
      if (!isPlumbing(name) && message.getObjectProperty(name) instanceof Serializable value) {
        properties.put(name, value);
      }
    }
    if (message.getJMSMessageID() != null) {
      properties.put(Letter.MESSAGE_ID, message.getJMSMessageID());
    }
    if (message.getJMSReplyTo() instanceof Queue replyTo) {
      properties.put(Replies.REPLY_TO, replyTo.getQueueName());
      properties.put(
          Replies.CORRELATION,
          Objects.requireNonNullElse(
              message.getJMSCorrelationID(), String.valueOf(message.getJMSMessageID())));
    }
    return properties;
  }

  private static boolean isPlumbing(String property) {
    return (property.startsWith("JMS")
            && !property.equals(Letter.GROUP)
            && !property.equals(Letter.SENDER))
        || property.startsWith("_AMQ")
        || property.startsWith("__AMQ")
        || property.equals(BrokerListener.SERIALIZED);
  }
}
