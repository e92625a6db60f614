package org.signalbox.engine.jms;

import jakarta.jms.BytesMessage;
import jakarta.jms.JMSException;
import jakarta.jms.MapMessage;
import jakarta.jms.Message;
import jakarta.jms.ObjectMessage;
import jakarta.jms.StreamMessage;
import jakarta.jms.TextMessage;
import java.io.Serializable;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.payload.Payload;

/** Turns any JMS message into a {@link Letter}. */
final class MessageReader {
  private MessageReader() {}

  static Letter read(String jmsQueue, Message message) throws JMSException {
    Map<String, Serializable> properties = properties(message);
    try {
      return new Letter(jmsQueue, body(message), properties);
    } catch (RefusedException e) {
      properties.put(Letter.DEFECT, String.valueOf(e.getMessage()));
      return new Letter(jmsQueue, Payload.NONE, properties);
    }
  }

  private static Payload body(Message message) throws JMSException {
    if (message instanceof TextMessage text) {
      return Payload.of(text.getText());
    } else if (message instanceof BytesMessage) {
      return Payload.of(message.getBody(byte[].class));
    } else if (message instanceof MapMessage map) {
      TreeMap<String, Object> entries = new TreeMap<>();
      for (Enumeration<?> names = map.getMapNames(); names.hasMoreElements(); ) {
        String name = (String) names.nextElement();
        entries.put(name, map.getObject(name));
      }
      return Payload.of(entries);
    } else if (message instanceof ObjectMessage || message instanceof StreamMessage) {
      throw new RefusedException(Reason.MALFORMED, "The body must be text, bytes or a map");
    }
    return Payload.NONE;
  }

  private static Map<String, Serializable> properties(Message message) throws JMSException {
    Map<String, Serializable> properties = new HashMap<>();
    for (Enumeration<?> names = message.getPropertyNames(); names.hasMoreElements(); ) {
      String name = (String) names.nextElement();
      boolean brokers =
          (name.startsWith("JMS") && !name.equals(Letter.GROUP)) || name.startsWith("_");
      if (!brokers && message.getObjectProperty(name) instanceof Serializable value) {
        properties.put(name, value);
      }
    }
    if (message.getJMSMessageID() != null) {
      properties.put(Letter.MESSAGE_ID, message.getJMSMessageID());
    }
    return properties;
  }
}
