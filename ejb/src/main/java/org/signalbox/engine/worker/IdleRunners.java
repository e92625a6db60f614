package org.signalbox.engine.worker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.Handover;

/** The runners that are ready to take new items straight from the statement that stores them. */
record IdleRunners(long node, long claim, Map<String, QueueRunner> runners) implements Handover {
  @Override
  public Set<String> queues() {
    return runners.keySet();
  }

  @Override
  public void end(List<Item> claimed) {
    long now = System.nanoTime();
    Map<String, List<ClaimedItem>> byQueue = new HashMap<>();
    for (Item item : claimed.stream().sorted(Comparator.comparingInt(Item::priority)).toList()) {
      List<ClaimedItem> items = byQueue.computeIfAbsent(item.queue(), queue -> new ArrayList<>());
      items.add(
          new ClaimedItem(
              item.id(),
              claim,
              now,
              items.size(),
              now,
              0,
              0,
              Objects.requireNonNullElse(item.rootId(), item.id()),
              item.createdMicros(),
              Objects.requireNonNullElse(Sql.micros(item.deadline()), 0L),
              item.priority(),
              null,
              item.selector(),
              item.caller(),
              item.attributes(),
              item.input().bytes().length + item.args().bytes().length,
              item.input(),
              item.args()));
    }
    runners.forEach((queue, runner) -> runner.endHandover(byQueue.getOrDefault(queue, List.of())));
  }

  @Override
  public void endInDoubt() {
    runners.values().forEach(runner -> runner.endHandoverInDoubt(claim));
  }
}
