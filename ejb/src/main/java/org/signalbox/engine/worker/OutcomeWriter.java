package org.signalbox.engine.worker;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.signalbox.Alert;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.queue.Alerts;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.Portions;
import org.signalbox.engine.queue.Status;
import org.signalbox.engine.queue.Wakeups;

/** Decides what each outcome means for its item, and writes that. */
@ApplicationScoped
class OutcomeWriter {
  @Inject private EngineConnection connection;
  @Inject private Outages outages;
  @Inject private Alerts alerts;
  @Inject private Wakeups wakeups;
  @Inject private Intake intake;
  @Inject private Database database;
  private volatile boolean excuseAll;

  /** From now on, failures are taken to come from the node's interrupts. */
  void excuseFailures() {
    excuseAll = true;
  }

  /** Returns what tells the queues about any work that this made available. */
  Runnable write(List<Outcome> outcomes) {
    List<Outcome.Done> done = new ArrayList<>();
    List<Long> committed = new ArrayList<>();
    List<PutBack> back = new ArrayList<>();
    List<Outcome.Threw> failed = new ArrayList<>();
    Set<String> queuesToWake = new HashSet<>();
    for (Outcome outcome : outcomes) {
      if (outcome instanceof Outcome.Done finished) {
        done.add(finished);
      } else if (outcome instanceof Outcome.Committed) {
        committed.add(outcome.item().id());
      } else {
        PutBack verdict = putBack(outcome);
        back.add(database.holdsAnyText() ? verdict : verdict.inAscii());
        if (verdict.status() == Status.FAILED && outcome instanceof Outcome.Threw threw) {
          failed.add(threw);
        }
      }
      if (outcome.mayFreeWork()) {
        queuesToWake.add(outcome.queue().name());
      }
    }
    // In this order, a group never has two heads.
    connection.call(open -> FinishSql.archiveCommitted(open, committed));
    List<NewItem> sent = new ArrayList<>();
    Portions<Outcome.Done> portions =
        new Portions<>(
            Outcome.Done::bytes,
            portion -> sent.addAll(connection.call(open -> complete(open, portion))));
    done.forEach(portions::add);
    portions.flush();
    connection.call(open -> FinishSql.putBack(open, back));
    report(failed);
    return () -> {
      queuesToWake.forEach(wakeups::announceWork);
      intake.announce(sent);
      if (back.stream().anyMatch(item -> !item.delay().isZero())) {
        wakeups.announceDelayedWork();
      }
    };
  }

  /** Returns what the items sent. Nothing is stored for one that is no longer this node's. */
  private List<NewItem> complete(Connection open, List<Outcome.Done> done) throws SQLException {
    if (done.stream().allMatch(outcome -> outcome.sends().isEmpty())) {
      FinishSql.complete(open, done);
      return List.of();
    }
    return Database.inOneCommit(
        open,
        transaction -> {
          List<NewItem> sends =
              FinishSql.complete(transaction, done).stream()
                  .flatMap(outcome -> outcome.sends().stream())
                  .toList();
          intake.store(transaction, sends);
          return sends;
        });
  }

  /**
   * Judged here, not when the handler threw: if the database went away, this connection has noticed
   * by the time that the verdict can be written.
   */
  private PutBack putBack(Outcome outcome) {
    if (outcome instanceof Outcome.Threw threw) {
      return PutBack.after(threw, excuseAll || outages.mayExplain(threw.startedAt()));
    }
    return PutBack.unchanged(outcome.item().id(), outcome.item().claim());
  }

  private void report(List<Outcome.Threw> failed) {
    for (Outcome.Threw threw : failed) {
      String message =
          "Item %d on queue %s failed: %s"
              .formatted(threw.item().id(), threw.queue().name(), threw.error());
      alerts.raise(
          Alert.Kind.FAILED,
          threw.queue().name(),
          threw.item().id(),
          message,
          threw.item().caller());
    }
  }
}
