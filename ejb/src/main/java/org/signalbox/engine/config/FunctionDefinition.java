package org.signalbox.engine.config;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function: the {@code function.NAME.*} keys.
 *
 * @param outputAgent the queue that gets the results of an asynchronous request
 * @param partial whether a call succeeds although some queue fails, is slow or is full
 */
public record FunctionDefinition(
    String name, List<String> queues, @Nullable String outputAgent, boolean partial) {
  private static final int MOST_QUEUES = 1_000;

  static List<FunctionDefinition> readAll(Keys keys, Targets targets) {
    List<FunctionDefinition> functions = new ArrayList<>();
    for (Section function : keys.section("function").named()) {
      targets.declare("function", function.name());
      functions.add(
          new FunctionDefinition(
              function.name(),
              function
                  .require("queues", "named queues, between commas", text -> queues(text, targets))
                  .orElse(List.of()),
              function
                  .find("outputAgent", name -> targets.requireDeclared("queue", name))
                  .orElse(null),
              function.get("partial", "false", Values::flag)));
    }
    return functions;
  }

  private static List<String> queues(String text, Targets targets) {
    List<String> queues = Values.list(text);
    if (queues.size() > MOST_QUEUES || queues.size() != text.split(",").length) {
      throw BadValue.expected("up to " + MOST_QUEUES + " different queues", text);
    }
    queues.forEach(queue -> targets.requireDeclared("queue", queue));
    return queues;
  }
}
