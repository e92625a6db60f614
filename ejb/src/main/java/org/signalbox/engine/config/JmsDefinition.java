package org.signalbox.engine.config;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A JMS queue of the user's: the {@code jms.NAME.*} keys. Messages can be sent to any; one with a
 * {@code to} is also consumed.
 */
public record JmsDefinition(String name, String queue, @Nullable Target to) {
  private static final Pattern QUEUE = Pattern.compile("[^\\s#*\\p{C}]{1,255}");
  private static final Pattern OWN_QUEUE = Pattern.compile("(signalbox|wt\\.router)\\..*");

  static List<JmsDefinition> readAll(Keys keys, Targets targets) {
    List<JmsDefinition> definitions = new ArrayList<>();
    Set<String> consumed = new HashSet<>();
    for (Section jms : keys.section("jms").named()) {
      targets.declare("jms", jms.name());
      Optional<String> queue =
          jms.require(
              "queue",
              "the name of a JMS queue",
              text ->
                  Values.match(
                          QUEUE,
                          Values.unquoted(text),
                          "a JMS queue's name, with no space or wildcard")
                      .group());
      Target to = targets.read(jms, "to").orElse(null);
      if (queue.isEmpty()) {
        continue;
      } else if (to != null
          && (OWN_QUEUE.matcher(queue.get()).matches() || !consumed.add(queue.get()))) {
        jms.report("queue", "is consumed already; a JMS queue can feed only one destination");
      }
      definitions.add(new JmsDefinition(jms.name(), queue.get(), to));
    }
    return definitions;
  }
}
