package org.signalbox.engine.join;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where one join keeps its instances. Changes share the fate of the thread's transaction. */
interface JoinStore {
  /** What a transaction did. Removals come first, since a name can be used again. */
  record Changes(Set<String> removed, List<Instance> written, List<Arrival> added) {}

  List<Instance> instances(Collection<String> names);

  /** Each instance's parts are in their order. */
  List<Arrival> parts(Collection<String> instances);

  List<Instance> dueBy(int lane, Instant time);

  /** When the lane's next instance is due. */
  Optional<Instant> nextDue(int lane);

  /** Up to {@code limit} instances whose names sort after {@code after}. */
  List<Instance> page(Optional<InstanceState> state, String after, int limit);

  /** An open instance is overdue if it was due by that time. */
  InstanceCounts count(Instant overdueBy);

  void save(Changes changes);
}
