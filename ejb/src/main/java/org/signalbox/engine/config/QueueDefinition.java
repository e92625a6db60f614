package org.signalbox.engine.config;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named queue: the {@code queue.NAME.*} keys.
 *
 * @param method takes the input, or nothing
 */
public record QueueDefinition(
    String name, Method method, QueueSettings settings, @Nullable Target to) {
  private static final int DEFAULT_THREADS = 8;

  static List<QueueDefinition> readAll(Keys keys, ApplicationClasses classes, Targets targets) {
    List<QueueDefinition> queues = new ArrayList<>();
    for (Section queue : keys.section("queue").named()) {
      QueueSettings settings =
          QueueSettings.read(queue, DEFAULT_THREADS, QueueSettings.readZone(queue));
      targets.declare("queue", queue.name());
      Target to = targets.read(queue, "to").orElse(null);
      queue
          .require(
              "method",
              "the handler, such as com.acme.Billing.charge",
              text -> classes.method(text, Signature.QUEUE))
          .ifPresent(method -> queues.add(new QueueDefinition(queue.name(), method, settings, to)));
    }
    return queues;
  }
}
