package org.signalbox.engine.worker;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.logging.Logger;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.queue.Status;
import org.signalbox.engine.queue.Wakeups;

/** Decides what each outcome means for its item, and writes that. */
@ApplicationScoped
class OutcomeWriter {
  private static final Logger LOG = Logger.getLogger(OutcomeWriter.class.getName());

  /** For this long after an outage, the pool may still hand out a broken connection. */
  private static final long STALE_CONNECTIONS = Duration.ofSeconds(3).toNanos();

  @Inject private EngineConnection connection;
  @Inject private Outages outages;
  @Inject private Wakeups wakeups;
  private volatile boolean excuseAll;

  /** From now on, failures are taken to come from the node's interrupts. */
  void excuseFailures() {
    excuseAll = true;
  }

  /** Returns what tells the queues about any work that this made available. */
  Runnable write(List<Outcome> outcomes) {
    List<Outcome.Done> done = new ArrayList<>();
    List<PutBack> back = new ArrayList<>();
    Set<String> queuesToWake = new HashSet<>();
    for (Outcome outcome : outcomes) {
      if (outcome instanceof Outcome.Done finished) {
        done.add(finished);
      } else {
        back.add(putBack(outcome));
      }
      if (outcome.mayFreeWork()) {
        queuesToWake.add(outcome.queue().name());
      }
    }
    connection.call(
        open -> {
          // In this order, a group never has two heads.
          FinishSql.complete(open, done);
          FinishSql.putBack(open, back);
          return true;
        });
    logFailures(back);
    return () -> {
      queuesToWake.forEach(wakeups::announceWork);
      if (back.stream().anyMatch(item -> !item.delay().isZero())) {
        wakeups.announceDelayedWork();
      }
    };
  }

  /**
   * Judged here, not when the handler threw: if the database went away, this connection has noticed
   * by the time that the verdict can be written.
   */
  private PutBack putBack(Outcome outcome) {
    if (outcome instanceof Outcome.Threw threw) {
      return PutBack.after(
          threw, excuseAll || outages.occurredSince(threw.startedAt() - STALE_CONNECTIONS));
    }
    return PutBack.unchanged(outcome.item().id(), outcome.item().claim());
  }

  private static void logFailures(List<PutBack> back) {
    List<PutBack> failed = back.stream().filter(item -> item.status() == Status.FAILED).toList();
    if (!failed.isEmpty()) {
      String others = failed.size() == 1 ? "" : " (and %d more)".formatted(failed.size() - 1);
      LOG.warning(
          "Item %d failed%s: %s".formatted(failed.get(0).id(), others, failed.get(0).error()));
    }
  }
}
