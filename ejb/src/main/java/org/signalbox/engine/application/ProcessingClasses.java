package org.signalbox.engine.application;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.config.ConfigurationException;
import org.signalbox.engine.config.PluginLoader;
import org.signalbox.engine.config.QueueDefinition;
import org.signalbox.engine.payload.Payload;
import org.signalbox.tymeac.TymeacInterface;

/** The classes with a {@code main(Object[])} that queues and exits name, and their new copies. */
@ApplicationScoped
public class ProcessingClasses {
  private record Loaded(Method main, CodeCopy code) {}

  /** A new copy lasts until the configuration names another class. */
  private record Place(String queue, String configuredClass) {
    Place(QueueDefinition queue) {
      this(queue.name(), Objects.requireNonNull(queue.mainClass()));
    }
  }

  @Inject private Application application;
  @Inject private TymeacInterface server;
  private final Map<Place, Loaded> byQueue = new HashMap<>();

  /** Queues and exits share the first copy, and so its static fields. */
  private CodeCopy first;

  /** After the start, a class that is new to the configuration may be new to the folder too. */
  private boolean following;

  @PostConstruct
  void open() {
    first = readPlugins();
  }

  @PreDestroy
  synchronized void close() {
    byQueue.values().forEach(loaded -> loaded.code().close());
    first.close();
  }

  /** Loads a queue's class now, so that a broken one fails the start or the refresh. */
  public synchronized void prepare(QueueDefinition queue) {
    Place place = new Place(queue);
    if (!byQueue.containsKey(place)) {
      try (CodeCopy code = following ? readPlugins() : first.retain()) {
        byQueue.put(place, new Loaded(main(code, place.configuredClass()), code.retain()));
      }
    }
  }

  /** Lets go of the classes that these queues do not name. */
  public synchronized void keepOnly(List<QueueDefinition> queues) {
    following = true;
    Set<Place> unused = new HashSet<>(byQueue.keySet());
    places(queues).forEach(unused::remove);
    unused.forEach(place -> Objects.requireNonNull(byQueue.remove(place)).code().close());
  }

  /** An item finishes on the code that it started on. */
  public Payload run(QueueDefinition queue, Payload input) throws Throwable {
    Loaded loaded = retained(new Place(queue));
    try (CodeCopy code = loaded.code()) {
      return Invocations.invokeMain(loaded.main(), input, server, application.classes());
    }
  }

  public void runExit(String className) throws Throwable {
    Invocations.invoke(main(first, className), null, new Object[] {new Object[] {null, server}});
  }

  /** Gives a queue on this node a fresh copy of its class, or another class. Returns its name. */
  public String newCopy(String queue, Optional<String> className) {
    Place place = placeOf(queue);
    String name = className.orElse(current(place).main().getDeclaringClass().getName());
    try (CodeCopy code = readPlugins()) {
      Method main = main(code, name);
      if (className.isEmpty() && !code.defines(main)) {
        throw new RefusedException(
            Reason.CONFLICT, name + " is in lib, and only classes in plugins can be reloaded");
      }
      replace(place, new Loaded(main, code.retain()));
      return name;
    } catch (ConfigurationException e) {
      throw new RefusedException(Reason.MALFORMED, "The old code stays. " + e.getMessage(), e);
    }
  }

  private synchronized void replace(Place place, Loaded loaded) {
    Optional.ofNullable(byQueue.put(place, loaded)).ifPresent(old -> old.code().close());
  }

  private synchronized Loaded retained(Place place) {
    Loaded loaded = current(place);
    loaded.code().retain();
    return loaded;
  }

  private synchronized Loaded current(Place place) {
    return Optional.ofNullable(byQueue.get(place))
        .orElseThrow(
            () -> new PassingFailure("A refresh has just changed the queue's class", null));
  }

  private Place placeOf(String queue) {
    List<Place> places = places(application.configuration().queues());
    return places.stream()
        .filter(place -> place.queue().equals(queue))
        .findFirst()
        .orElseThrow(
            () ->
                new RefusedException(
                    Reason.UNKNOWN,
                    "Only these queues have a processing class: "
                        + places.stream().map(Place::queue).toList()));
  }

  private static List<Place> places(List<QueueDefinition> queues) {
    return queues.stream().filter(queue -> queue.mainClass() != null).map(Place::new).toList();
  }

  private CodeCopy readPlugins() {
    return new CodeCopy(PluginLoader.open(application.folder(), application.classes()));
  }

  private static Method main(CodeCopy code, String className) {
    try {
      return code.main(className);
    } catch (ClassNotFoundException | LinkageError e) {
      throw new RefusedException(
          Reason.MALFORMED,
          "%s cannot be loaded: %s"
              .formatted(className, Objects.requireNonNullElse(e.getCause(), e)),
          e);
    }
  }
}
