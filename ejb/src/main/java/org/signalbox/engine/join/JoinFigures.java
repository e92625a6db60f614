package org.signalbox.engine.join;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.config.JoinDefinition;

/**
 * A join, and how many instances it has.
 *
 * @param overdue those that are still open well past their time-out
 */
public record JoinFigures(
    String name,
    String eventType,
    List<String> components,
    @Nullable Double timeoutSeconds,
    boolean inMemory,
    String to,
    long open,
    long overdue,
    long timedOut) {
  static JoinFigures of(JoinDefinition join, InstanceCounts counts) {
    Duration timeout = join.timeout();
    return new JoinFigures(
        join.name(),
        join.eventType(),
        join.components(),
        timeout == null ? null : timeout.toMillis() / 1e3,
        join.inMemory(),
        join.to().destination(),
        counts.open(),
        counts.overdue(),
        counts.timedOut());
  }
}
