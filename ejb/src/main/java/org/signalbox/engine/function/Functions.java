package org.signalbox.engine.function;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.FunctionDefinition;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.queue.QueueSpec;

/** The configured functions. */
@ApplicationScoped
public class Functions implements Feature {
  static final String QUEUE_PREFIX = "signalbox.function.";

  private static final int BATCH = 200;

  @Inject private Catalog catalog;
  @Inject private RequestSteps steps;
  private volatile boolean stopped;
  private volatile long usedAt = System.nanoTime();

  public static String destinationName(String function) {
    return "function:" + function;
  }

  @Override
  public List<? extends Destination> destinations(Configuration configuration) {
    return configuration.functions().stream().map(this::destination).toList();
  }

  @Override
  public List<QueueSpec> builtInQueues(Configuration configuration) {
    return configuration.functions().isEmpty() ? List.of() : List.of(steps.gatheringQueue());
  }

  @Override
  public void stop() {
    stopped = true;
  }

  /** The time since a function was last called or requested on this node. */
  public Duration idleFor() {
    return Duration.ofNanos(System.nanoTime() - usedAt);
  }

  public FunctionDefinition named(String name) {
    return ((RequestDestination) catalog.destination(destinationName(name))).function();
  }

  FunctionDefinition use(String name) {
    noteUse();
    return named(name);
  }

  void noteUse() {
    usedAt = System.nanoTime();
  }

  /** A stopping node starts nothing, so a call could only wait in vain. */
  void requireRunning() {
    if (stopped) {
      throw new RefusedException(Reason.UNAVAILABLE, "The node is stopping");
    }
  }

  private Destination destination(FunctionDefinition function) {
    String name = QUEUE_PREFIX + function.name();
    QueueSpec queue =
        new QueueSpec(
            name,
            destinationName(function.name()),
            name,
            QueueSettings.builtIn(2, BATCH),
            steps.finisher(function));
    return new RequestDestination(queue, function, steps);
  }
}
