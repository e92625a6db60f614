package org.signalbox.engine.queue;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;

/** Every destination and queue that the features contribute, by name. */
@ApplicationScoped
public class Catalog {
  @Inject private Instance<Feature> features;
  @Inject private StoredQueues storedQueues;
  private final Map<String, Destination> destinations = new TreeMap<>();
  private final Map<String, Destination> destinationOfJmsQueue = new TreeMap<>();
  private final Map<String, QueueSpec> queues = new TreeMap<>();

  @PostConstruct
  void collect() {
    for (Feature feature : features) {
      for (Destination destination : feature.destinations()) {
        destinations.put(destination.name(), destination);
        destination.jmsQueues().forEach(name -> destinationOfJmsQueue.put(name, destination));
        destination.queues().forEach(queue -> queues.put(queue.name(), queue));
      }
      feature.builtInQueues().forEach(queue -> queues.put(queue.name(), queue));
    }
    storedQueues.register(queues.keySet());
  }

  /** The JMS queues on which senders reach a destination. */
  public Set<String> jmsQueues() {
    return destinationOfJmsQueue.keySet();
  }

  public Destination destinationOfJmsQueue(String jmsQueue) {
    Destination destination = destinationOfJmsQueue.get(jmsQueue);
    if (destination == null) {
      throw new RefusedException(Reason.UNKNOWN, "Nothing is configured behind " + jmsQueue);
    }
    return destination;
  }

  public Collection<QueueSpec> queues() {
    return queues.values();
  }

  public Optional<QueueSpec> queue(String name) {
    return Optional.ofNullable(queues.get(name));
  }

  /** The destination with a name such as {@code router:orders}. */
  public Destination destination(String name) {
    Destination destination = destinations.get(name);
    if (destination != null) {
      return destination;
    }
    int colon = name.indexOf(':');
    String prefix = name.substring(0, colon + 1);
    List<String> known =
        destinations.keySet().stream()
            .filter(other -> other.startsWith(prefix))
            .map(other -> other.substring(prefix.length()))
            .toList();
    throw new RefusedException(
        Reason.UNKNOWN,
        "There is no %s named '%s'. Configured: %s"
            .formatted(
                name.substring(0, colon), ErrorText.clean(name.substring(colon + 1)), known));
  }
}
