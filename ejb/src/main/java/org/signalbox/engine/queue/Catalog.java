package org.signalbox.engine.queue;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.Configuration;

/** Every destination and queue that the features contribute, by name. */
@ApplicationScoped
public class Catalog {
  @Inject private Instance<Feature> features;
  @Inject private StoredQueues storedQueues;
  @Inject private Application application;

  /** What one configuration makes. It does not change. */
  public static final class Contents {
    private final Map<String, Destination> destinations = new LinkedHashMap<>();
    private final Map<String, Destination> destinationOfJmsQueue = new TreeMap<>();
    private final Map<String, QueueSpec> queues = new TreeMap<>();
    private final Map<Class<?>, List<?>> destinationsByType = new ConcurrentHashMap<>();

    public Collection<QueueSpec> queues() {
      return queues.values();
    }
  }

  private volatile Contents contents;

  @PostConstruct
  void collect() {
    contents = plan(application.configuration());
  }

  /** Throws if the configuration cannot run here. Nothing is used until {@link #use}. */
  public Contents plan(Configuration configuration) {
    Contents planned = new Contents();
    for (Feature feature : features) {
      for (Destination destination : feature.destinations(configuration)) {
        planned.destinations.put(destination.name(), destination);
        destination
            .jmsQueues()
            .forEach(name -> planned.destinationOfJmsQueue.put(name, destination));
        destination.queues().forEach(queue -> planned.queues.put(queue.name(), queue));
      }
      feature
          .builtInQueues(configuration)
          .forEach(queue -> planned.queues.put(queue.name(), queue));
    }
    storedQueues.register(planned.queues.keySet());
    storedQueues
        .threadsSetByOperators()
        .forEach(
            (name, threads) ->
                planned.queues.computeIfPresent(name, (key, queue) -> queue.withThreads(threads)));
    return planned;
  }

  public void use(Contents planned) {
    contents = planned;
  }

  /** In the order in which they are configured. */
  @SuppressWarnings("unchecked") // Each list holds only the type under which it is kept.
  public <D extends Destination> List<D> destinations(Class<D> type) {
    Contents current = contents;
    return (List<D>)
        current.destinationsByType.computeIfAbsent(
            type, key -> current.destinations.values().stream().filter(type::isInstance).toList());
  }

  /** The JMS queues on which senders reach a destination. */
  public Set<String> jmsQueues() {
    return contents.destinationOfJmsQueue.keySet();
  }

  public Destination destinationOfJmsQueue(String jmsQueue) {
    Destination destination = contents.destinationOfJmsQueue.get(jmsQueue);
    if (destination == null) {
      throw new RefusedException(Reason.UNKNOWN, "Nothing is configured behind " + jmsQueue);
    }
    return destination;
  }

  public Collection<QueueSpec> queues() {
    return contents.queues();
  }

  public Optional<QueueSpec> queue(String name) {
    return Optional.ofNullable(contents.queues.get(name));
  }

  /** The destination with a name such as {@code router:orders}. */
  public Destination destination(String name) {
    Destination destination = contents.destinations.get(name);
    if (destination != null) {
      return destination;
    }
    int colon = name.indexOf(':');
    String prefix = name.substring(0, colon + 1);
    List<String> known =
        contents.destinations.keySet().stream()
            .filter(other -> other.startsWith(prefix))
            .map(other -> other.substring(prefix.length()))
            .sorted()
            .toList();
    throw Refusals.unknown(name.substring(0, colon), name.substring(colon + 1), known);
  }
}
