package org.signalbox.engine.worker;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.database.DatabaseException;
import org.signalbox.engine.queue.Alerts;
import org.signalbox.engine.queue.Wakeups;

/** Starts and stops the threads that run items. */
@ApplicationScoped
public class Engine {
  private static final Logger LOG = Logger.getLogger(Engine.class.getName());
  private static final Duration LOOK_FOR_HURRY = Duration.ofMillis(50);
  private static final Duration LAST_STEP = Duration.ofSeconds(2);

  @Inject private Application application;
  @Inject private Membership membership;
  @Inject private Dispatcher dispatcher;
  @Inject private Recorder recorder;
  @Inject private OutcomeWriter writer;
  @Inject private Rescuer rescuer;
  @Inject private Cleaner cleaner;
  @Inject private PoolProbe pool;
  @Inject private EngineConnection connection;
  @Inject private Threads threads;
  @Inject private Alerts alerts;
  @Inject private Wakeups wakeups;
  private final List<Thread> chores = new ArrayList<>();
  private volatile boolean hurried;

  public void start() {
    pool.takesTickets();
    membership.beat();
    repeat("heartbeat", this::beat);
    repeat("recorder", recorder::writeNext);
    repeat("dispatcher", dispatcher::runRound);
    repeat("cleaner", cleaner::runRound);
    repeat("alerts", alerts::runRound);
    wakeups.subscribe(dispatcher);
  }

  public void stopClaiming() {
    dispatcher.runners().forEach(QueueRunner::stop);
  }

  /** Adds a chore that lasts as long as the engine's own. */
  public void repeat(String name, Threads.Round round) {
    chores.add(threads.repeat(name, round));
  }

  /** All queues stop claiming at once and share one grace period. Heartbeats go on to the end. */
  public void stop() throws InterruptedException {
    stopClaiming();
    long deadline = System.nanoTime() + application.configuration().node().grace().toNanos();
    List<Thread> late = workers();
    do {
      late = awaitEnd(late, LOOK_FOR_HURRY);
    } while (!late.isEmpty() && !hurried && deadline - System.nanoTime() > 0);
    if (!late.isEmpty()) {
      LOG.warning(
          "%d handlers outlasted the grace period; their items run again".formatted(late.size()));
      writer.excuseFailures();
      late.forEach(Thread::interrupt);
      awaitEnd(late, LAST_STEP);
    }
    boolean recorded = recorder.await(recorder.everything(), LAST_STEP);
    chores.forEach(Thread::interrupt);
    if (awaitEnd(chores, LAST_STEP).isEmpty() && recorded) {
      leave();
    }
  }

  /** Ends the grace period, or leaves it out if the stop is yet to come. */
  public void hurry() {
    hurried = true;
  }

  private void leave() {
    try {
      rescuer.leave();
    } catch (DatabaseException e) {
      LOG.warning("This node could not sign off, so its lease will run out. " + e.getMessage());
    }
    connection.close();
    membership.releaseConnection();
  }

  private void beat() throws InterruptedException {
    Thread.sleep(membership.beatInterval().toMillis());
    membership.beat();
  }

  private List<Thread> workers() {
    return dispatcher.runners().stream().flatMap(runner -> runner.workers().stream()).toList();
  }

  /** Returns those that are still alive. */
  private static List<Thread> awaitEnd(List<Thread> running, Duration timeout)
      throws InterruptedException {
    long deadline = System.nanoTime() + timeout.toNanos();
    for (Thread thread : running) {
      TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
    }
    return running.stream().filter(Thread::isAlive).toList();
  }
}
