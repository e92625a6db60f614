package org.signalbox.engine.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;

/**
 * A validated, immutable snapshot of an application's configuration.
 *
 * @param targets every place to which work is sent on, by the key that declares it
 * @param resolved every key in effect, after substitution and with defaults filled in. It may hold
 *     secrets.
 */
public record Configuration(
    List<RouterDefinition> routers,
    List<QueueDefinition> queues,
    List<FunctionDefinition> functions,
    List<TableDefinition> tables,
    List<JoinDefinition> joins,
    List<DirectoryDefinition> directories,
    List<ScheduleDefinition> schedules,
    List<JmsDefinition> jmsQueues,
    ExitSettings exits,
    Map<String, Target> targets,
    NodeSettings node,
    SortedMap<String, String> resolved) {
  public Configuration {
    routers = List.copyOf(routers);
    queues = List.copyOf(queues);
    functions = List.copyOf(functions);
    tables = List.copyOf(tables);
    joins = List.copyOf(joins);
    directories = List.copyOf(directories);
    schedules = List.copyOf(schedules);
    jmsQueues = List.copyOf(jmsQueues);
    targets = Map.copyOf(targets);
    resolved = Collections.unmodifiableSortedMap(new TreeMap<>(resolved));
  }

  /** {@link #resolved} without its secrets. */
  public SortedMap<String, String> shown() {
    SortedMap<String, String> shown = new TreeMap<>(resolved);
    shown.replaceAll(ConnectionDefinition::withoutSecret);
    return shown;
  }

  /** The same on every node that has the same configuration. */
  public String fingerprint() {
    return UUID.nameUUIDFromBytes(shown().toString().getBytes(UTF_8)).toString().substring(0, 8);
  }
}
