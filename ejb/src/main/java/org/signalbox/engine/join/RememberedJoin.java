package org.signalbox.engine.join;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.payload.Part;

/** An {@code inMemory} join's instances. A change is made at once, and undone by a rollback. */
final class RememberedJoin implements JoinStore {
  private final NavigableMap<String, Instance> instances = new TreeMap<>();
  private final Map<String, List<Arrival>> parts = new HashMap<>();
  private final Consumer<Runnable> onRollback;

  RememberedJoin(Consumer<Runnable> onRollback) {
    this.onRollback = onRollback;
  }

  @Override
  public synchronized List<Instance> instances(Collection<String> names) {
    return names.stream().map(instances::get).filter(Objects::nonNull).toList();
  }

  @Override
  public synchronized List<Arrival> parts(Collection<String> names) {
    return names.stream().flatMap(name -> parts.getOrDefault(name, List.of()).stream()).toList();
  }

  @Override
  public synchronized List<Instance> dueBy(int lane, Instant time) {
    return inLane(lane).filter(instance -> instance.isDueBy(time)).toList();
  }

  @Override
  public synchronized Optional<Instant> nextDue(int lane) {
    return inLane(lane)
        .map(Instance::dueAt)
        .filter(Objects::nonNull)
        .min(Comparator.naturalOrder());
  }

  @Override
  public synchronized List<Instance> page(Optional<InstanceState> state, String after, int limit) {
    return instances.tailMap(after, false).values().stream()
        .filter(instance -> instance.state() == state.orElse(instance.state()))
        .limit(limit)
        .toList();
  }

  @Override
  public synchronized InstanceCounts count(Instant overdueBy) {
    return new InstanceCounts(
        in(InstanceState.OPEN).count(),
        in(InstanceState.OPEN).filter(instance -> instance.isDueBy(overdueBy)).count(),
        in(InstanceState.TIMED_OUT).count());
  }

  @Override
  public synchronized void save(Changes changes) {
    Deque<Runnable> undo = new ArrayDeque<>();
    onRollback.accept(() -> run(undo));
    for (String name : changes.removed()) {
      undo.push(replace(instances, name, null));
      undo.push(replace(parts, name, null));
    }
    changes.written().forEach(instance -> undo.push(replace(instances, instance.name(), instance)));
    for (Arrival arrival : changes.added()) {
      Part part = arrival.part().get(); // Its item is about to leave.
      List<Arrival> kept = parts.computeIfAbsent(arrival.instance(), name -> new ArrayList<>());
      kept.add(
          new Arrival(
              arrival.instance(),
              arrival.place(),
              arrival.component(),
              arrival.itemId(),
              arrival.acceptedAt(),
              arrival.late(),
              () -> part));
      undo.push(() -> kept.remove(kept.size() - 1));
    }
  }

  private synchronized void run(Deque<Runnable> undo) {
    undo.forEach(Runnable::run);
  }

  private Stream<Instance> in(InstanceState state) {
    return instances.values().stream().filter(instance -> instance.state() == state);
  }

  private Stream<Instance> inLane(int lane) {
    return instances.values().stream().filter(instance -> Command.laneOf(instance.name()) == lane);
  }

  /** Returns what puts the old value back. */
  private static <V> Runnable replace(Map<String, V> map, String name, @Nullable V value) {
    V old = map.get(name);
    map.compute(name, (key, was) -> value);
    return () -> map.compute(name, (key, was) -> old);
  }
}
