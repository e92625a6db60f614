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

  public static String destinationName(String queue) {
    return "queue:" + queue;
  }

  @Override
  public List<? extends Destination> destinations() {
    return application.configuration().queues().stream().map(this::destination).toList();
  }

  private Destination destination(QueueDefinition queue) {
    methods.requireCallable(queue.method());
    return new NamedQueue(
        new QueueSpec(
            queue.name(),
            destinationName(queue.name()),
            "signalbox.queue." + queue.name(),
            queue.settings(),
            item -> methods.call(queue.method(), item.input())));
  }

  private record NamedQueue(QueueSpec queue) implements Destination {
    @Override
    public String name() {
      return queue.destination();
    }

    @Override
    public List<QueueSpec> queues() {
      return List.of(queue);
    }

    @Override
    public Set<String> jmsQueues() {
      return Set.of(queue.jmsQueue());
    }

    @Override
    public NewItem prepare(Envelope envelope) {
      return new NewItem(queue, envelope);
    }
  }
}
