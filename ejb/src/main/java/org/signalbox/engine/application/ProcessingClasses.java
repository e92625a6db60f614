package org.signalbox.engine.application;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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

  @Inject private Application application;
  @Inject private TymeacInterface server;
  private final Map<String, Loaded> byQueue = new HashMap<>();

  /** Queues and exits share the first copy, and so its static fields. */
  private CodeCopy first;

  @PostConstruct
  void open() {
    first = readPlugins();
  }

  @PreDestroy
  synchronized void close() {
    byQueue.values().forEach(loaded -> loaded.code().close());
    first.close();
  }

  /** Loads a queue's class now, so that a broken one fails the start. */
  public synchronized void prepare(QueueDefinition queue) {
    byQueue.put(
        queue.name(),
        new Loaded(main(first, Objects.requireNonNull(queue.mainClass())), first.retain()));
  }

  /** An item finishes on the code that it started on. */
  public Payload run(String queue, Payload input) throws Throwable {
    Loaded loaded = retained(queue);
    try (CodeCopy code = loaded.code()) {
      return Invocations.invokeMain(loaded.main(), input, server, application.classes());
    }
  }

  public void runExit(String className) throws Throwable {
    Invocations.invoke(main(first, className), null, new Object[] {new Object[] {null, server}});
  }

  /** Gives a queue on this node a fresh copy of its class, or another class. Returns its name. */
  public String newCopy(String queue, Optional<String> className) {
    String name = className.orElse(current(queue).main().getDeclaringClass().getName());
    try (CodeCopy code = readPlugins()) {
      Method main = main(code, name);
      if (className.isEmpty() && !code.defines(main)) {
        throw new RefusedException(
            Reason.CONFLICT, name + " is in lib, and only classes in plugins can be reloaded");
      }
      replace(queue, new Loaded(main, code.retain()));
      return name;
    } catch (ConfigurationException e) {
      throw new RefusedException(Reason.MALFORMED, "The old code stays. " + e.getMessage(), e);
    }
  }

  private synchronized void replace(String queue, Loaded loaded) {
    Objects.requireNonNull(byQueue.put(queue, loaded)).code().close();
  }

  private synchronized Loaded retained(String queue) {
    Loaded loaded = current(queue);
    loaded.code().retain();
    return loaded;
  }

  private synchronized Loaded current(String queue) {
    Loaded loaded = byQueue.get(queue);
    if (loaded == null) {
      throw new RefusedException(
          Reason.UNKNOWN, "Only these queues have a processing class: " + byQueue.keySet());
    }
    return loaded;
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
