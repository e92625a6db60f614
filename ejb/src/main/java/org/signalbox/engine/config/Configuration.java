package org.signalbox.engine.config;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A validated, immutable snapshot of an application's configuration.
 *
 * @param resolved every key in effect, after substitution and with defaults filled in
 */
public record Configuration(
    List<RouterDefinition> routers,
    List<QueueDefinition> queues,
    NodeSettings node,
    SortedMap<String, String> resolved) {
  public Configuration {
    routers = List.copyOf(routers);
    queues = List.copyOf(queues);
    resolved = Collections.unmodifiableSortedMap(new TreeMap<>(resolved));
  }
}
