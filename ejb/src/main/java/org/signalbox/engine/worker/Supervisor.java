package org.signalbox.engine.worker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.signalbox.Alert;
import org.signalbox.RuntimeInfo.QueueStatistics;
import org.signalbox.engine.config.Supervision;
import org.signalbox.engine.database.DatabaseException;
import org.signalbox.engine.queue.QueueSpec;

/** Watches one queue's handlers on this node: how long they take, which stall and which throw. */
final class Supervisor {
  private static final double NANOS_PER_MILLI = 1e6;

  private record Running(ClaimedItem item, long startedAt, boolean stalled) {}

  private final Supplier<QueueSpec> queue;

  private final Crew crew;
  private final Meter.Dial dial;
  private final Map<Thread, Running> running = new HashMap<>();
  private long attempts;
  private long failures;
  private long nanos;
  private long longestNanos;

  Supervisor(Supplier<QueueSpec> queue, Crew crew) {
    this.queue = queue;
    this.crew = crew;
    this.dial = crew.meter().dial(queue.get().name());
  }

  synchronized void begin(Task task) {
    running.put(
        Thread.currentThread(), new Running(task.steps().get(0).item(), System.nanoTime(), false));
  }

  /** Returns how long the task took. No interrupt for it comes after this. */
  synchronized long end(Task task) {
    Running ended = running.remove(Thread.currentThread());
    long took = ended == null ? 0 : System.nanoTime() - ended.startedAt();
    attempts += task.steps().size();
    nanos += took;
    longestNanos = Math.max(longestNanos, took / task.steps().size());
    dial.ran(task, crew.membership().now(), took);
    return took;
  }

  synchronized QueueStatistics statistics() {
    double mean = attempts == 0 ? 0 : nanos / NANOS_PER_MILLI / attempts;
    return new QueueStatistics(
        running.size(), attempts, failures, mean, longestNanos / NANOS_PER_MILLI);
  }

  void flagStalls() {
    Supervision rules = queue.get().settings().supervision();
    Duration timeout = rules.timeout();
    if (timeout == null) {
      return;
    }
    for (ClaimedItem item : newlyStalled(timeout, rules.interrupt())) {
      crew.connection().call(open -> RunningSql.markStalled(open, item));
      String message =
          "Item %d on queue %s has run for over %d ms"
              .formatted(item.id(), queue.get().name(), timeout.toMillis());
      crew.alerts()
          .raise(Alert.Kind.STALLED, queue.get().name(), item.id(), message, item.caller());
    }
  }

  /** Returns whether the failure disabled a thread. One that an outage may have caused does not. */
  boolean noteFailure(Outcome.Threw failure) {
    synchronized (this) {
      failures++;
    }
    dial.failed();
    if (!failure.disablesThread() || crew.outages().mayExplain(failure.startedAt())) {
      return false;
    }
    try {
      int left = crew.connection().call(open -> RunningSql.disableThread(open, queue.get()));
      String message =
          "A thread of queue %s is disabled, and %d are left: %s"
              .formatted(queue.get().name(), left, failure.error());
      crew.alerts()
          .raise(
              Alert.Kind.DISABLED,
              queue.get().name(),
              failure.item().id(),
              message,
              failure.item().caller());
      return true;
    } catch (DatabaseException e) {
      crew.outages()
          .logUnlessAway("A thread of queue " + queue.get().name() + " could not be disabled", e);
      return false;
    }
  }

  private synchronized List<ClaimedItem> newlyStalled(Duration timeout, boolean interrupt) {
    List<ClaimedItem> stalled = new ArrayList<>();
    running.replaceAll(
        (thread, task) -> {
          if (task.stalled() || System.nanoTime() - task.startedAt() < timeout.toNanos()) {
            return task;
          }
          stalled.add(task.item());
          if (interrupt) {
            thread.interrupt();
          }
          return new Running(task.item(), task.startedAt(), true);
        });
    return stalled;
  }
}
