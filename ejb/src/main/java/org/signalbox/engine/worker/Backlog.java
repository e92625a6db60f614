package org.signalbox.engine.worker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** The claimed items of one queue that no worker has started. Not thread-safe. */
final class Backlog {
  private static final Comparator<Line> BY_NEXT_ITEM =
      Comparator.comparing(Line::peek, ClaimedItem.STARTING_ORDER);

  /** A batch may hold all its inputs in memory at once. */
  private static final int BATCH_BYTES = 8 << 20;

  private final Queue<Line> free = new PriorityQueue<>(BY_NEXT_ITEM);

  /** Adds one claim's items, which are in starting order. */
  void add(List<ClaimedItem> items) {
    Map<String, Line> groups = new HashMap<>();
    for (ClaimedItem item : items) {
      String group = item.group();
      Line line = group == null ? new Line() : groups.computeIfAbsent(group, name -> new Line());
      boolean isNew = !line.hasNext();
      line.add(item);
      if (isNew) {
        free.add(line);
      }
    }
  }

  /** How many more workers could start now. */
  int freeLines() {
    return free.size();
  }

  boolean startsWithNestedCall() {
    return !free.isEmpty() && free.element().peek().isNestedCall();
  }

  /**
   * Takes up to {@code batch} items, in starting order. A suspect or a call shares with no other.
   */
  Task take(int batch) {
    Task task = new Task(new ArrayList<>(1), new ArrayList<>(1));
    Queue<Line> inHand = new PriorityQueue<>(1, BY_NEXT_ITEM);
    long bytes = 0;
    while (task.steps().size() < batch
        && bytes < BATCH_BYTES
        && !(free.isEmpty() && inHand.isEmpty())) {
      boolean fromFree =
          inHand.isEmpty()
              || (!free.isEmpty() && BY_NEXT_ITEM.compare(free.element(), inHand.element()) < 0);
      Queue<Line> source = fromFree ? free : inHand;
      ClaimedItem next = source.element().peek();
      boolean alone = next.isSuspect() || next.isCall();
      if (alone && !task.steps().isEmpty()) {
        break;
      }
      Line line = source.remove();
      bytes += next.bytes();
      task.steps().add(new Task.Step(line.take(), line));
      if (fromFree) {
        task.lines().add(line);
      }
      if (alone) {
        break;
      } else if (line.hasNext()) {
        inHand.add(line);
      }
    }
    return task;
  }

  /** Lets any worker go on with the lines of a task that has ended. */
  void release(Task task) {
    for (Line line : task.lines()) {
      if (line.hasNext()) {
        free.add(line);
      }
    }
  }

  /** Removes the items that were claimed before a {@link System#nanoTime()}. */
  List<ClaimedItem> removeClaimedBefore(long nanoTime) {
    List<ClaimedItem> removed = new ArrayList<>(0);
    while (!free.isEmpty() && free.element().peek().claimedAt() - nanoTime < 0) {
      Line line = free.remove();
      removed.addAll(line.giveUpFrom(line.peek()));
    }
    return removed;
  }
}
