package org.signalbox.engine.join;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.queue.RunningItem;

/** Applies a transaction's items to one join, with a few statements however many there are. */
record JoinRun(JoinDefinition join, JoinStore store, Duration retention, ClassLoader classes) {
  /** Stored parts are read in portions of about this size, which bounds memory. */
  private static final long PORTION_BYTES = 8 << 20;

  /** Gives {@code send} whatever fires, with the item that caused it. */
  void apply(List<RunningItem> items, BiConsumer<Outbound, RunningItem> send) {
    List<Command> commands =
        items.stream().map(item -> Command.parse(item.selector().orElseThrow())).toList();
    Ledger ledger = new Ledger();
    ledger.load(store.instances(instancesOf(commands)));
    JoinRules rules = new JoinRules(join, ledger, retention, classes);
    for (int i = 0; i < items.size(); i++) {
      apply(commands.get(i), items.get(i), ledger, rules);
    }
    for (List<Sending> portion : portions(rules.sendings())) {
      send(portion, send);
    }
    store.save(ledger.changes());
  }

  private void apply(Command command, RunningItem item, Ledger ledger, JoinRules rules) {
    if (command instanceof Command.Add part) {
      rules.add(part, item);
    } else if (command instanceof Command.Expire) {
      ledger.load(store.dueBy(command.lane(), item.createdAt()));
      ledger.all().stream()
          .filter(instance -> Command.laneOf(instance.name()) == command.lane())
          .forEach(instance -> rules.expire(instance, item));
    } else if (command instanceof Command.Fire fire && fire.join().equals(join.name())) {
      ledger.find(fire.instance()).ifPresent(instance -> rules.fire(instance, item));
    } else if (command instanceof Command.Discard discard && discard.join().equals(join.name())) {
      ledger.remove(discard.instance());
    }
  }

  private void send(List<Sending> portion, BiConsumer<Outbound, RunningItem> send) {
    Set<String> toRead =
        portion.stream()
            .map(Sending::parts)
            .filter(Ledger.Snapshot::hasStoredParts)
            .map(snapshot -> snapshot.instance().name())
            .collect(Collectors.toSet());
    Map<String, List<Arrival>> stored =
        toRead.isEmpty()
            ? Map.of()
            : store.parts(toRead).stream().collect(Collectors.groupingBy(Arrival::instance));
    for (Sending sending : portion) {
      Ledger.Snapshot snapshot = sending.parts();
      List<Arrival> parts = new ArrayList<>();
      if (snapshot.hasStoredParts()) {
        parts.addAll(stored.getOrDefault(snapshot.instance().name(), List.of()));
      }
      parts.addAll(snapshot.added());
      send.accept(Outbound.of(join, sending, parts), sending.cause());
    }
  }

  private static List<List<Sending>> portions(List<Sending> sendings) {
    List<List<Sending>> portions = new ArrayList<>();
    long bytes = PORTION_BYTES;
    for (Sending sending : sendings) {
      if (bytes >= PORTION_BYTES) {
        portions.add(new ArrayList<>());
        bytes = 0;
      }
      portions.get(portions.size() - 1).add(sending);
      bytes += sending.parts().instance().bytes();
    }
    return portions;
  }

  private static Set<String> instancesOf(List<Command> commands) {
    Set<String> names = new HashSet<>();
    for (Command command : commands) {
      if (command instanceof Command.OnInstance named) {
        names.add(named.instance());
      }
    }
    return names;
  }
}
