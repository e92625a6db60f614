package org.signalbox.engine.worker;

import jakarta.ejb.EJB;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.database.DatabaseException;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.RunningItem;
import org.signalbox.engine.worker.HandlerTransaction.Ending;

/** Takes a task's items to their outcomes. */
@ApplicationScoped
class TaskRunner {
  /** What a task needs from the queue that it runs for. */
  interface Host {
    QueueSpec queue();

    boolean mayStart();

    QueueOutcomes outcomes();

    /** See {@link org.signalbox.engine.queue.RunningItem#lendSlot}. */
    Runnable lendSlot();

    /** Hears of a failed attempt before anyone else does. */
    void noteFailure(Outcome.Threw failure);
  }

  private static final Logger LOG = Logger.getLogger(TaskRunner.class.getName());

  @EJB private HandlerTransaction transaction;
  @Inject private PoolProbe pool;
  @Inject private Quarantine quarantine;
  @Inject private Membership membership;
  @Inject private Recorder recorder;
  @Inject private Intake intake;
  @Inject private EngineConnection connection;

  /** Runs the items in one transaction, and if that fails, each in its own. */
  void run(Task task, Host host) {
    ClaimedItem first = task.steps().get(0).item();
    awaitMoment(first);
    try (Quarantine.Pass pass = first.isSuspect() ? quarantine.enterAlone() : quarantine.enter()) {
      if (task.steps().size() == 1 || attempt(task.steps(), host).isPresent()) {
        forEachOpenStep(task, step -> runSingly(step, host));
      }
    } catch (InterruptedException e) {
      forEachOpenStep(
          task, step -> giveUp(step, new Outcome.Unstarted(host.queue(), step.item()), host));
    }
  }

  private void runSingly(Task.Step step, Host host) {
    ClaimedItem item = step.item();
    if (!host.mayStart() || (item.isSuspect() && !markOnTrial(item))) {
      giveUp(step, new Outcome.Unstarted(host.queue(), item), host);
      return;
    }
    long startedAt = System.nanoTime();
    Optional<Throwable> failure =
        item.isCall() && membership.now().isAfter(Sql.fromMicros(item.deadlineMicros()))
            ? Optional.of(new PermanentFailure(RunningItem.PAST_DEADLINE, null))
            : attempt(List.of(step), host);
    failure.ifPresent(
        cause -> fail(step, new Outcome.Threw(host.queue(), item, startedAt, cause), host));
  }

  /** Returns the cause, if the attempt failed. */
  private Optional<Throwable> attempt(List<Task.Step> steps, Host host) {
    Attempt attempt = new Attempt(host, steps, recorder, connection, intake);
    Ending ending;
    try (attempt) {
      ending = transaction.run(attempt, pool.takesTickets());
    } catch (RuntimeException | Error e) {
      return Optional.of(e);
    }
    if (ending instanceof Ending.RolledBack rolledBack) {
      return Optional.of(rolledBack.cause());
    } else if (ending instanceof Ending.Uncompleted) {
      recordLater(attempt.done(), steps, host);
    } else if (!FinishSql.movesToHistory(attempt.done())) {
      intake.announce(attempt.done().get(0).sends());
      host.outcomes().record(List.of(new Outcome.Committed(host.queue(), steps.get(0).item())));
    }
    attempt.done().forEach(done -> tellCaller(host, done.item(), done.result(), null));
    return Optional.empty();
  }

  private void fail(Task.Step step, Outcome.Threw failure, Host host) {
    host.noteFailure(failure);
    giveUp(step, failure, host);
    tellCaller(host, step.item(), null, failure.error());
  }

  private void tellCaller(
      Host host, ClaimedItem item, @Nullable Payload result, @Nullable String error) {
    if (item.isCall()) {
      try (LargeInputs large = new LargeInputs(connection)) {
        host.queue()
            .handler()
            .ended(
                new ItemInHand(
                    host, item, connection, large, new Riders(List.of(), host.outcomes())),
                result,
                error);
      }
    }
  }

  private boolean markOnTrial(ClaimedItem suspect) {
    try {
      // Otherwise a crash would find earlier suspects still marked, and blame them too.
      return recorder.await(recorder.everything(), Recorder.PATIENCE)
          && connection.call(open -> RunningSql.markOnTrial(open, suspect));
    } catch (DatabaseException e) {
      LOG.log(Level.FINE, "A suspect goes back untried", e);
      return false;
    }
  }

  private static void forEachOpenStep(Task task, Consumer<Task.Step> action) {
    for (Task.Step step : task.steps()) {
      if (!step.line().isGivenUp()) {
        action.accept(step);
      }
    }
  }

  private void recordLater(List<Outcome.Done> done, List<Task.Step> steps, Host host) {
    long receipt = host.outcomes().record(done);
    steps.forEach(step -> step.line().lastReceipt = receipt);
    if (done.stream().anyMatch(outcome -> outcome.bytes() > Limits.INLINE_BYTES)) {
      recorder.await(receipt, Recorder.PATIENCE); // So that large results cannot pile up.
    }
  }

  /** The rest of the item's line goes back with it, since none of them may run before it. */
  private static void giveUp(Task.Step step, Outcome outcome, Host host) {
    List<Outcome> outcomes = new ArrayList<>(List.of(outcome));
    step.line().giveUpFrom(step.item()).stream()
        .skip(1)
        .forEach(item -> outcomes.add(new Outcome.Unstarted(host.queue(), item)));
    host.outcomes().record(outcomes);
  }

  private static void awaitMoment(ClaimedItem item) {
    for (long wait; (wait = item.startAt() - System.nanoTime()) > 0; ) {
      LockSupport.parkNanos(wait);
    }
  }
}
