package org.signalbox.engine.config;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named queue: the {@code queue.NAME.*} keys. It has either a method or a processing class.
 *
 * @param method takes the input, or nothing
 * @param mainClass only a name, so that the configuration holds on to no copy of the class
 */
public record QueueDefinition(
    String name,
    @Nullable Method method,
    @Nullable String mainClass,
    QueueSettings settings,
    @Nullable WaitLists waitLists,
    @Nullable Target to) {

  static List<QueueDefinition> readAll(
      Keys keys, ApplicationClasses classes, PluginLoader plugins, Targets targets) {
    List<QueueDefinition> queues = new ArrayList<>();
    for (Section queue : keys.section("queue").named()) {
      targets.declare("queue", queue.name());
      if (queue.has("method") && queue.has("class")) {
        queue.conflict("class", "method", "a queue has one handler");
      } else if (!queue.has("method") && !queue.has("class")) {
        queue.report(
            "method",
            "is missing; expected the handler, such as com.acme.Billing.charge, or else a class");
      }
      queues.add(
          new QueueDefinition(
              queue.name(),
              queue.find("method", text -> classes.method(text, Signature.QUEUE)).orElse(null),
              queue.find("class", plugins::checkMain).orElse(null),
              new SettingsReader(queue, SettingsReader.Defaults.QUEUE).read(),
              WaitLists.read(queue).orElse(null),
              targets.read(queue, "to").orElse(null)));
    }
    return queues;
  }
}
