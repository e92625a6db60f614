package org.signalbox.rar;

import jakarta.jms.JMSException;
import java.io.OutputStream;
import org.apache.activemq.artemis.api.core.ActiveMQBuffer;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.Message;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.core.client.impl.ClientMessageImpl;
import org.apache.activemq.artemis.jms.client.ActiveMQMessage;
import org.signalbox.server.jms.BrokerListener;

/** Turns what the broker delivers into JMS messages that are whole, in memory and of sane size. */
final class Bodies {
  /** Room for the engine's largest payload, 16 MiB, as text at two bytes a character. */
  private static final long MAX_BYTES = 33L << 20;

  private static final int HEADER_BYTES = 1024;

  private Bodies() {}

  /** Fetches a large message's body, which the client would drop at the next receive. */
  static ClientMessage load(ClientMessage message) throws ActiveMQException {
    if (!message.isLargeMessage()) {
      return message;
    }
    ClientMessage whole = withoutBody(message);
    var body = new CappedStream(whole.getBodyBuffer());
    message.saveToOutputStream(body);
    return body.size <= MAX_BYTES
        ? whole
        : unreadable(message, "The body is too large: %,d bytes.".formatted(body.size));
  }

  static jakarta.jms.Message decode(ClientMessage message) throws JMSException {
    ActiveMQMessage decoded;
    try {
      boolean isObject = message.getType() == Message.OBJECT_TYPE;
      decoded = ActiveMQMessage.createMessage(isObject ? serialized(message) : message, null);
      decoded.doBeforeReceive();
    } catch (ActiveMQException | RuntimeException e) {
      decoded =
          ActiveMQMessage.createMessage(unreadable(message, "The body is corrupt: " + e), null);
    }
    // The engine knows a redelivery by this id, which a sender can switch off. The broker's own
    // number would do alone, except that a broker with a new journal counts from zero again.
    if (decoded.getJMSMessageID() == null && message.getTimestamp() != 0) {
      decoded.setJMSMessageID("ID:" + message.getMessageID() + "-" + message.getTimestamp());
    }
    return decoded;
  }

  private static ClientMessage serialized(ClientMessage object) {
    ClientMessage bytes = withoutBody(object);
    bytes.setType(Message.BYTES_TYPE);
    bytes.putBooleanProperty(BrokerListener.SERIALIZED, true);
    ActiveMQBuffer body = object.getBodyBuffer();
    if (body.readable()) {
      bytes.getBodyBuffer().writeBytes(body, body.readInt());
    }
    return bytes;
  }

  private static ClientMessage unreadable(ClientMessage message, String why) {
    ClientMessage headers = withoutBody(message);
    headers.setType(Message.DEFAULT_TYPE);
    headers.putStringProperty(BrokerListener.UNREADABLE, why);
    return headers;
  }

  private static ClientMessage withoutBody(ClientMessage message) {
    var copy = new ClientMessageImpl(message.getType(), false, 0, 0, (byte) 0, HEADER_BYTES);
    copy.moveHeadersAndProperties(message);
    return copy;
  }

  /** Counts every byte but keeps only the first, since the size a sender declares may be wrong. */
  private static final class CappedStream extends OutputStream {
    private final ActiveMQBuffer kept;
    private long size;

    CappedStream(ActiveMQBuffer kept) {
      this.kept = kept;
    }

    @Override
    public void write(int value) {
      if (++size <= MAX_BYTES) {
        kept.writeByte((byte) value);
      }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      size += length;
      if (size <= MAX_BYTES) {
        kept.writeBytes(bytes, offset, length);
      }
    }
  }
}
