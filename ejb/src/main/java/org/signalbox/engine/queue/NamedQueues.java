package org.signalbox.engine.queue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.application.HandlerMethods;
import org.signalbox.engine.config.QueueDefinition;

/** The queues configured as {@code queue.NAME}. */
@ApplicationScoped
public class NamedQueues implements Feature {
  @Inject private Application application;
  @Inject private HandlerMethods methods;
  @Inject private Forwarder forwarder;

  public static String destinationName(String queue) {
    return "queue:" + queue;
  }

  @Override
  public List<? extends Destination> destinations() {
    return application.configuration().queues().stream().map(this::destination).toList();
  }

  private Destination destination(QueueDefinition queue) {
    methods.requireCallable(queue.method());
    String jmsQueue = "signalbox.queue." + queue.name();
    Handler handler =
        forwarder.thenTo(queue.to(), item -> methods.call(queue.method(), item.input()));
    return new PlainDestination(
        new QueueSpec(
            queue.name(), destinationName(queue.name()), jmsQueue, queue.settings(), handler),
        Set.of(jmsQueue));
  }
}
