package org.signalbox.engine.worker;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.signalbox.engine.cluster.SlotRequest;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.worker.ClaimSql.Claim;

/**
 * The workers of one queue on this node: at most one for each slot that the cluster has granted.
 * They share a backlog, and whichever finds it empty claims more.
 */
final class QueueRunner implements TaskRunner.Host {
  /** Unstarted items go back after this, so that pause, cancel and priority act promptly. */
  private static final long HOLD_UNSTARTED = Duration.ofMillis(100).toNanos();

  private volatile QueueSpec queue;
  private final Crew crew;
  private final Claimer claimer;
  private final Supervisor supervisor;
  private final QueueOutcomes outcomes;
  private volatile boolean stopping;

  // The lock guards the rest. A worker lets go of it only to claim, to run a task or to rest.
  private final ReentrantLock lock = new ReentrantLock();

  private final Backlog backlog = new Backlog();
  private final Workers workers = new Workers(lock);
  private final Demand demand;
  private final Pace pace = new Pace();
  private final Seats seats = new Seats(lock);

  private long pausedAt = System.nanoTime();

  QueueRunner(QueueSpec queue, Crew crew) {
    this.queue = queue;
    this.crew = crew;
    this.claimer = new Claimer(this::queue, crew);
    this.supervisor = new Supervisor(this::queue, crew);
    this.demand = new Demand(this::queue);
    this.outcomes = new QueueOutcomes(this::queue, crew.recorder());
  }

  @Override
  public QueueSpec queue() {
    return queue;
  }

  @Override
  public boolean mayStart() {
    return !stopping
        && crew.membership().holdsLease()
        && queue.settings().mayStart(crew.membership().group(), crew.membership().now());
  }

  @Override
  public QueueOutcomes outcomes() {
    return outcomes;
  }

  @Override
  public Runnable lendSlot() {
    update(() -> seats.lend(1));
    return () ->
        update(
            () -> {
              seats.lend(-1);
              demand.noteWork(); // Claims for nested calls passed over the rest.
              workers.wakeAll();
              seats.awaitRoom();
            });
  }

  @Override
  public void noteFailure(Outcome.Threw failure) {
    if (supervisor.noteFailure(failure)) {
      update(seats::loseOne);
    }
  }

  Supervisor supervisor() {
    return supervisor;
  }

  /** Notes that there may be work. Returns whether the queue has just come to need slots. */
  boolean wake() {
    return locked(
        () -> {
          boolean wasIdle = !demand.isRecent();
          demand.noteWork();
          recruit();
          return wasIdle;
        });
  }

  /**
   * Returns whether a worker could start on so many new items at once. It then claims no others.
   */
  boolean beginHandover(int count) {
    return locked(
        () -> {
          boolean idle =
              demand.isCaughtUp()
                  && backlog.freeLines() == 0
                  && seats.anyIsFree()
                  && mayClaim()
                  && count <= pace.claimSize(queue.settings(), seats.free(), seats.slots())
                  && crew.recorder().isRecorded(crew.recorder().enoughForRoom());
          if (idle) {
            demand.beginHandover();
          }
          return idle;
        });
  }

  void endHandover(List<ClaimedItem> items) {
    update(
        () -> {
          demand.endHandover();
          backlog.add(items);
        });
  }

  void endHandoverInDoubt(long claim) {
    update(
        () -> {
          claimer.noteUnanswered(claim);
          demand.endClaim(Claimer.FAILED, 1);
        });
  }

  /** Gives back what has waited too long, and says what this node needs of the queue's threads. */
  SlotRequest review() {
    return locked(
        () -> {
          boolean wanted = demand.isRecent() && mayStart();
          seats.review();
          grant(wanted ? seats.slots() : 0);
          int unsettled = outcomes.areSettled() && !demand.isClaiming() ? 0 : 1;
          int inUse = Math.max(seats.slots(), Math.max(workers.count(), unsettled));
          return new SlotRequest(queue.name(), queue.settings().threads(), wanted, inUse);
        });
  }

  void grant(int granted) {
    update(() -> seats.grant(stopping ? 0 : granted));
  }

  /** Starts none of the items that were claimed before now. */
  void pause() {
    update(() -> pausedAt = System.nanoTime());
  }

  /** Runs whatever starts from now on by this definition, also after a stop. */
  void follow(QueueSpec refreshed) {
    queue = refreshed;
    stopping = false;
  }

  /** Lets running items finish, and starts no more. */
  void stop() {
    stopping = true;
    grant(0);
  }

  List<Thread> workers() {
    return locked(workers::all);
  }

  private void work() {
    lock.lock();
    try {
      for (giveBackUnstarted(); workers.count() <= seats.mostWorkers(); giveBackUnstarted()) {
        if (backlog.freeLines() > 0) {
          run(backlog.take(pace.batch(queue)));
        } else if (needsClaim() && demand.nanosUntilClaim() <= 0) {
          claim();
        } else {
          workers.rest(needsClaim(), demand.nanosUntilClaim());
        }
      }
    } finally {
      workers.leave();
      lock.unlock();
    }
  }

  private void run(Task task) {
    seats.occupy(1);
    recruit();
    lock.unlock();
    supervisor.begin(task);
    try {
      crew.tasks().run(task, this);
    } finally {
      long nanos = supervisor.end(task);
      Thread.interrupted();
      lock.lock();
      seats.occupy(-1);

      pace.observe(task.steps().size(), nanos);
      backlog.release(task);
      if (task.endsAGroupsLine()) {
        demand.noteWork();
      }
    }
  }

  private void claim() {
    boolean nestedOnly = seats.onlyLentAreFree();
    int limit = pace.claimSize(queue.settings(), seats.free(), nestedOnly ? 0 : seats.slots());
    demand.beginClaim();
    lock.unlock();
    Claim claim = claimer.claim(limit, nestedOnly, () -> update(demand::beginClaim));
    lock.lock();
    demand.endClaim(claim, limit);
    backlog.add(claim.items());
  }

  /** Gets one more worker going if there is something to do. That one does the same. */
  private void recruit() {
    if (backlog.freeLines() > 0 || (!workers.oneAwaitsClaim() && needsClaim())) {
      workers.recruit(seats.mostWorkers(), () -> crew.threads().tryStart(queue.name(), this::work));
    }
  }

  private boolean needsClaim() {
    return demand.needsClaim() && mayClaim();
  }

  private boolean mayClaim() {
    return outcomes.allowClaim() && mayStart();
  }

  private void giveBackUnstarted() {
    if (backlog.freeLines() == 0) {
      return;
    }
    long now = System.nanoTime();
    boolean noSeat =
        seats.mostWorkers() == 0 || (seats.onlyLentAreFree() && !backlog.startsWithNestedCall());
    long age = noSeat || !mayStart() ? -1 : Math.min(HOLD_UNSTARTED, now - pausedAt);
    List<ClaimedItem> unstarted = backlog.removeClaimedBefore(now - age);
    if (!unstarted.isEmpty()) {
      pace.assumeSlow();
      outcomes.record(unstarted.stream().map(item -> new Outcome.Unstarted(queue, item)).toList());
    }
  }

  /** Makes a change, and then suits the workers and the backlog to it. */
  private void update(Runnable change) {
    lock.lock();
    try {
      change.run();
      giveBackUnstarted();
      if (workers.count() > seats.mostWorkers()) {
        workers.wakeAll();
      }
      recruit();
    } finally {
      lock.unlock();
    }
  }

  private <T> T locked(Supplier<T> action) {
    lock.lock();
    try {
      return action.get();
    } finally {
      lock.unlock();
    }
  }
}
