package org.signalbox.engine.config;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A router.
 *
 * @param queues how many queues it spreads its items over
 * @param timetable when a scheduled router releases its to-do list
 * @param settings those of each of its queues
 * @param events in the order of their numbers
 */
public record RouterDefinition(
    String name,
    boolean immediate,
    int queues,
    Timetable timetable,
    QueueSettings settings,
    List<EventRule> events,
    @Nullable Target to) {
  public RouterDefinition {
    events = List.copyOf(events);
  }
}
