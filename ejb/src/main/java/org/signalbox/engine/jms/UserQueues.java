package org.signalbox.engine.jms;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.JmsDefinition;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.queue.Forwarder;
import org.signalbox.engine.queue.QueueSpec;

/** The JMS queues configured as {@code jms.NAME}. */
@ApplicationScoped
class UserQueues implements Feature {
  private static final int BATCH = 100;

  @Inject private Application application;
  @Inject private BrokerLink broker;
  @Inject private Forwarder forwarder;

  @Override
  public List<? extends Destination> destinations(Configuration configuration) {
    List<Destination> destinations = new ArrayList<>();
    for (JmsDefinition jms : configuration.jmsQueues()) {
      String queue = "signalbox.jms." + jms.name();
      QueueSettings settings = QueueSettings.persevering(1, BATCH);
      destinations.add(
          new Outbox(
              new QueueSpec(
                  queue,
                  "jms:" + jms.name(),
                  queue,
                  settings,
                  new Sender(jms.queue(), broker, application.classes()))));
      if (jms.to() != null) {
        destinations.add(new Feed(jms.queue(), jms.to(), forwarder));
      }
    }
    return destinations;
  }
}
