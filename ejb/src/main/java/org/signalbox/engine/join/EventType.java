package org.signalbox.engine.join;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.SendOptions;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Handler;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.SingleQueueDestination;

/** The destination of parts, and the queue on which they wait to be applied. */
record EventType(QueueSpec queue) implements SingleQueueDestination {
  private static final int BATCH = 500;
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\uFFFE\\uFFFF]");

  static EventType named(String eventType, Handler handler) {
    String queue = "signalbox.join." + eventType;
    QueueSettings settings = QueueSettings.builtIn(Command.LANES, BATCH);
    return new EventType(
        new QueueSpec(queue, Joins.destinationName(eventType), queue, settings, handler));
  }

  @Override
  public Set<String> jmsQueues() {
    return Set.of(queue.jmsQueue());
  }

  @Override
  public Set<String> addressNames() {
    return Set.of("instance", "component");
  }

  @Override
  public NewItem prepare(Envelope part) {
    String component = name(part.address(), "component");
    long bytes =
        (long) part.input().bytes().length
            + component.length()
            + JsonText.write(part.options().attributes()).length();
    return item(new Command.Add(name(part.address(), "instance"), component, bytes), part);
  }

  /** A delayed item would hold up its lane, so it waits outside. */
  NewItem item(Command command, Envelope envelope) {
    SendOptions options =
        envelope
            .options()
            .withGroup(envelope.options().runAt() == null ? "lane " + command.lane() : null)
            .withPriority(null);
    return new NewItem(queue, envelope.withOptions(options))
        .selector(command.selector(), Payload.NONE);
  }

  private static String name(Map<String, String> address, String field) {
    String name = address.get(field);
    if (name == null) {
      throw new RefusedException(Reason.MALFORMED, "A part needs its `%s`".formatted(field));
    } else if (UNPRINTABLE.matcher(name).find()) {
      throw new RefusedException(
          Reason.MALFORMED, "`%s` holds a control character".formatted(field));
    }
    return Limits.requireName(field, name);
  }
}
