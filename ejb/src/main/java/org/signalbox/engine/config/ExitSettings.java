package org.signalbox.engine.config;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a node does for the application at the turns of its life.
 *
 * @param alerts where alerts are sent
 * @param idleAfter how long without a function call raises an alert
 */
public record ExitSettings(
    List<String> startupClasses,
    List<String> startupFunctions,
    List<String> shutdownClasses,
    @Nullable Target alerts,
    @Nullable Duration idleAfter) {

  static ExitSettings read(Keys keys, PluginLoader plugins, Targets targets) {
    Section node = keys.section("signalbox");
    return new ExitSettings(
        names(node, "startupClasses", plugins::checkMain),
        names(node, "startupFunctions", name -> targets.requireDeclared("function", name)),
        names(node, "shutdownClasses", plugins::checkMain),
        targets.read(node, "notify").orElse(null),
        node.find("idleAfter", Values.duration("1s")).orElse(null));
  }

  private static List<String> names(Section node, String key, Consumer<String> check) {
    return node.find(
            key,
            text -> {
              List<String> names = Values.list(text);
              names.forEach(check);
              return names;
            })
        .orElse(List.of());
  }
}
