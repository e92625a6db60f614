package org.signalbox.engine.jms;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.SendOptions;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.OptionText;
import org.signalbox.server.jms.BrokerListener;

/**
 * A JMS message as plain data, which can be kept and delivered again.
 *
 * @param properties with the headers that matter, under their JMS names
 */
record Letter(String jmsQueue, Payload body, Map<String, Serializable> properties) {
  static final String MESSAGE_ID = "JMSMessageID";
  static final String GROUP = "JMSXGroupID";
  static final String SENDER = "JMSXUserID";

  /** The item that the destination makes of it. Properties with no other meaning are attributes. */
  NewItem deliverTo(Destination destination) {
    Map<String, Serializable> rest = new HashMap<>(properties);
    String defect = text(rest.remove(BrokerListener.UNREADABLE));
    if (defect != null) {
      throw new RefusedException(Reason.MALFORMED, defect);
    }
    body.requireWithinLimit();
    Map<String, String> address = new HashMap<>();
    for (String name : destination.addressNames()) {
      address.compute(name, (key, absent) -> text(rest.remove(name)));
    }
    rest.keySet().removeAll(Set.of(Replies.REPLY_TO, Replies.CORRELATION));
    String sender = text(rest.remove(SENDER));
    SendOptions options =
        SendOptions.DEFAULTS
            .withKey(text(rest.remove(MESSAGE_ID)))
            .withGroup(text(rest.remove(GROUP)));
    // On a user's own queue, a property named "key" may mean anything.
    options =
        destination instanceof Feed ? options.withAttributes(rest) : withOwnOptions(options, rest);
    return destination.prepare(
        new Envelope(
            body, options, address, sender == null ? null : Limits.requireName(SENDER, sender)));
  }

  private static SendOptions withOwnOptions(SendOptions options, Map<String, Serializable> rest) {
    String key = text(rest.remove("key"));
    return options
        .withKey(key == null ? options.key() : key)
        .withPriority(OptionText.priority(text(rest.remove("priority"))))
        .withRunAt(OptionText.runAt(text(rest.remove("runAt"))))
        .withAttributes(rest);
  }

  @Nullable String messageId() {
    return text(properties.get(MESSAGE_ID));
  }

  private static @Nullable String text(@Nullable Serializable value) {
    return Objects.toString(value, null);
  }
}
