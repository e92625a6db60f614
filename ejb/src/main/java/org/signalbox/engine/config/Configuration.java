package org.signalbox.engine.config;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A validated, immutable snapshot of an application's configuration.
 *
 * @param targets every place to which work is sent on, by the key that declares it
 * @param resolved every key in effect, after substitution and with defaults filled in
 */
public record Configuration(
    List<RouterDefinition> routers,
    List<QueueDefinition> queues,
    List<FunctionDefinition> functions,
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
    joins = List.copyOf(joins);
    directories = List.copyOf(directories);
    schedules = List.copyOf(schedules);
    jmsQueues = List.copyOf(jmsQueues);
    targets = Map.copyOf(targets);
    resolved = Collections.unmodifiableSortedMap(new TreeMap<>(resolved));
  }
}
