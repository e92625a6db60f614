package org.signalbox.engine.join;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The instances that one transaction works on. An instance that opens and ends within it never
 * reaches the store.
 */
final class Ledger {
  /**
   * An instance as it stands. {@code hasStoredParts} is false if all its parts are {@code added}.
   */
  record Snapshot(Instance instance, boolean hasStoredParts, List<Arrival> added) {}

  private final Map<String, Optional<Instance>> known = new HashMap<>();
  private final Set<String> stored = new HashSet<>();
  private final Set<String> removed = new HashSet<>();
  private final Map<String, Instance> written = new LinkedHashMap<>();
  private final Map<String, List<Arrival>> added = new LinkedHashMap<>();

  /** Takes in instances from the store, unless this transaction has already touched them. */
  void load(Collection<Instance> instances) {
    for (Instance instance : instances) {
      if (known.putIfAbsent(instance.name(), Optional.of(instance)) == null) {
        stored.add(instance.name());
      }
    }
  }

  Optional<Instance> find(String name) {
    return known.getOrDefault(name, Optional.empty());
  }

  List<Instance> all() {
    return known.values().stream().flatMap(Optional::stream).toList();
  }

  void put(Instance instance) {
    known.put(instance.name(), Optional.of(instance));
    written.put(instance.name(), instance);
  }

  void add(Arrival part) {
    added.computeIfAbsent(part.instance(), name -> new ArrayList<>()).add(part);
  }

  void remove(String name) {
    known.put(name, Optional.empty());
    written.remove(name);
    added.remove(name);
    if (stored.remove(name)) {
      removed.add(name);
    }
  }

  Snapshot snapshot(Instance instance) {
    return new Snapshot(
        instance,
        stored.contains(instance.name()),
        List.copyOf(added.getOrDefault(instance.name(), List.of())));
  }

  JoinStore.Changes changes() {
    return new JoinStore.Changes(
        removed,
        List.copyOf(written.values()),
        added.values().stream().flatMap(List::stream).toList());
  }
}
