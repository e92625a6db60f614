package org.signalbox.engine.jms;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.signalbox.engine.config.Target;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Forwarder;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;

/** A user's JMS queue whose messages go on to a destination. */
record Feed(String jmsQueue, Target to, Forwarder forwarder) implements Destination {
  private static final Set<String> ADDRESS_PROPERTIES = Set.of("event", "instance", "component");

  @Override
  public String name() {
    return to.key();
  }

  @Override
  public List<QueueSpec> queues() {
    return List.of();
  }

  @Override
  public Set<String> jmsQueues() {
    return Set.of(jmsQueue);
  }

  /** Properties stand in for the fields that the configuration leaves out. */
  @Override
  public NewItem prepare(Envelope message) {
    Map<String, String> address = new HashMap<>();
    message
        .options()
        .attributes()
        .forEach(
            (name, value) -> {
              if (ADDRESS_PROPERTIES.contains(name)) {
                address.put(name, value.toString());
              }
            });
    return forwarder.prepare(
        to, new Envelope(message.input(), message.options(), address, message.caller()));
  }
}
