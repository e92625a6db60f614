package org.signalbox.engine.join;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.config.JoinDefinition;

/**
 * One instance of a join. It holds enough to decide on firing without reading its parts.
 *
 * @param needed the count that its latest part asked for, or 0
 * @param seen the required components that have arrived
 * @param dueAt when it times out, or is forgotten
 */
record Instance(
    String name,
    InstanceState state,
    int parts,
    long bytes,
    int needed,
    Set<String> seen,
    Instant openedAt,
    @Nullable Instant dueAt) {

  static Instance open(JoinDefinition join, String name, Instant at) {
    Instant deadline = join.timeout() == null ? null : at.plus(join.timeout());
    return new Instance(name, InstanceState.OPEN, 0, 0, 0, Set.of(), at, deadline);
  }

  Instance plus(JoinDefinition join, Command.Add part, int needed) {
    Set<String> more = seen;
    if (join.components().contains(part.component()) && !seen.contains(part.component())) {
      more = new HashSet<>(seen);
      more.add(part.component());
    }
    return new Instance(
        name, state, parts + 1, bytes + part.bytes(), needed, more, openedAt, dueAt);
  }

  Instance become(InstanceState next, @Nullable Instant nextDue) {
    return new Instance(name, next, parts, bytes, needed, seen, openedAt, nextDue);
  }

  boolean isDueBy(Instant time) {
    return dueAt != null && !dueAt.isAfter(time);
  }

  List<String> missingComponents(JoinDefinition join) {
    return join.components().stream().filter(component -> !seen.contains(component)).toList();
  }

  int missingCount() {
    return Math.max(0, needed - parts);
  }
}
