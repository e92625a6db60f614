package org.signalbox.engine.jms;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.InvalidDestinationException;
import jakarta.jms.JMSException;
import jakarta.jms.JMSSecurityException;
import java.util.ArrayList;
import java.util.List;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.config.JmsDefinition;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.queue.Forwarder;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.RunningItem;
import org.signalbox.server.jms.Outgoing;

/** The JMS queues configured as {@code jms.NAME}. */
@ApplicationScoped
class UserQueues implements Feature {
  @Inject private Application application;
  @Inject private BrokerLink broker;
  @Inject private Forwarder forwarder;

  @Override
  public List<? extends Destination> destinations() {
    List<Destination> destinations = new ArrayList<>();
    for (JmsDefinition jms : application.configuration().jmsQueues()) {
      String queue = "signalbox.jms." + jms.name();
      QueueSettings settings = QueueSettings.builtIn(1, 1).persevering();
      destinations.add(
          new Outbox(
              new QueueSpec(queue, "jms:" + jms.name(), queue, settings, item -> send(jms, item))));
      if (jms.to() != null) {
        destinations.add(new Feed(jms.queue(), jms.to(), forwarder));
      }
    }
    return destinations;
  }

  private Payload send(JmsDefinition jms, RunningItem item) throws JMSException {
    Payload input = item.input();
    Outgoing message =
        new Outgoing(
            jms.queue(),
            "signalbox-" + item.id() + "-" + item.createdAt().toEpochMilli(),
            input.document(application.classes()),
            input.kind() != Payload.Kind.BYTES,
            item.selector().orElse(null),
            item.attributes());
    try {
      broker.send(message);
    } catch (InvalidDestinationException | JMSSecurityException e) {
      throw new PermanentFailure("The broker refused the message: " + e.getMessage(), e);
    }
    return Payload.NONE;
  }
}
