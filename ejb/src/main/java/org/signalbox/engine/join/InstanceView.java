package org.signalbox.engine.join;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.config.JoinDefinition;

/**
 * An instance, for an operator.
 *
 * @param missing the required components that have not arrived
 * @param missingCount how many more parts its count asks for
 * @param dueAt when it times out, or is forgotten
 */
public record InstanceView(
    String instance,
    InstanceState state,
    int partCount,
    List<String> missing,
    int missingCount,
    Instant openedAt,
    @Nullable Instant dueAt) {

  static InstanceView of(JoinDefinition join, Instance instance) {
    return new InstanceView(
        instance.name(),
        instance.state(),
        instance.parts(),
        instance.missingComponents(join),
        instance.missingCount(),
        instance.openedAt(),
        instance.dueAt());
  }
}
