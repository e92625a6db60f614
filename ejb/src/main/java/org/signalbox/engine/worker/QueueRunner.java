package org.signalbox.engine.worker;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.signalbox.engine.cluster.SlotRequest;
import org.signalbox.engine.config.Window;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.worker.ClaimSql.Claim;

/**
 * The workers of one queue on this node: at most one for each slot that the cluster has granted.
 * They share a backlog, and whichever finds it empty claims more.
 */
final class QueueRunner implements TaskRunner.Host {
  /** Unstarted items go back after this, so that pause, cancel and priority act promptly. */
  private static final long HOLD_UNSTARTED = Duration.ofMillis(100).toNanos();

  private final QueueSpec queue;
  private final Crew crew;
  private final Claimer claimer;
  private volatile boolean stopping;

  /** A one-thread queue keeps its order by claiming only after this receipt is recorded. */
  private volatile long claimAfter;

  // The lock guards the rest. A worker lets go of it only to claim, to run a task or to rest.
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition needed = lock.newCondition();
  private final Backlog backlog = new Backlog();
  private final Set<Thread> workers = new HashSet<>();
  private final Demand demand;
  private final Pace pace;
  private int slots;
  private int resting;
  private int busy;
  private boolean oneRestsUntilClaim;
  private long pausedAt = System.nanoTime();

  QueueRunner(QueueSpec queue, Crew crew) {
    this.queue = queue;
    this.crew = crew;
    this.claimer = new Claimer(queue, crew);
    this.demand = new Demand(queue);
    this.pace = new Pace(queue.settings());
  }

  @Override
  public QueueSpec queue() {
    return queue;
  }

  @Override
  public boolean mayStart() {
    Window window = queue.settings().window();
    return !stopping
        && crew.membership().holdsLease()
        && (window == null || window.isOpen(crew.membership().now()));
  }

  @Override
  public long record(List<? extends Outcome> outcomes) {
    boolean freesWork = outcomes.stream().anyMatch(Outcome::mayFreeWork);
    long receipt = crew.recorder().submit(outcomes, freesWork);
    if (freesWork && queue.settings().threads() == 1) {
      claimAfter = receipt;
    }
    return receipt;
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

  /** Gives back what has waited too long, and says what this node needs of the queue's threads. */
  SlotRequest review() {
    return locked(
        () -> {
          boolean wanted = demand.isRecent() && mayStart();
          grant(wanted ? slots : 0);
          int unrecorded = crew.recorder().isRecorded(claimAfter) ? 0 : 1;
          int inUse = Math.max(slots, Math.max(workers.size(), unrecorded));
          return new SlotRequest(queue.name(), queue.settings().threads(), wanted, inUse);
        });
  }

  void grant(int granted) {
    lock.lock();
    try {
      slots = stopping ? 0 : granted;
      giveBackUnstarted();
      if (workers.size() > slots) {
        needed.signalAll();
      }
      recruit();
    } finally {
      lock.unlock();
    }
  }

  /** Starts none of the items that were claimed before now. */
  void pause() {
    locked(() -> pausedAt = System.nanoTime());
  }

  /** Lets running items finish, and starts no more. */
  void stop() {
    stopping = true;
    grant(0);
  }

  List<Thread> workers() {
    return locked(() -> List.copyOf(workers));
  }

  private void work() {
    lock.lock();
    try {
      for (giveBackUnstarted(); workers.size() <= slots; giveBackUnstarted()) {
        if (backlog.freeLines() > 0) {
          run(backlog.take(queue.settings().batch()));
        } else if (needsClaim() && demand.nanosUntilClaim() <= 0) {
          claim();
        } else {
          rest();
        }
      }
    } finally {
      workers.remove(Thread.currentThread());
      lock.unlock();
    }
  }

  private void run(Task task) {
    busy++;
    recruit();
    long startedAt = System.nanoTime();
    lock.unlock();
    try {
      crew.tasks().run(task, this);
    } finally {
      lock.lock();
      busy--;
      pace.observe(task.steps().size(), System.nanoTime() - startedAt);
      backlog.release(task);
      if (task.endsAGroupsLine()) {
        demand.noteWork();
      }
    }
  }

  private void claim() {
    int limit = pace.claimSize(Math.max(1, slots - busy), slots);
    demand.beginClaim();
    lock.unlock();
    Claim claim = claimer.claim(limit);
    lock.lock();
    demand.endClaim(claim, limit);
    backlog.add(claim.items());
  }

  @SuppressWarnings("WaitNotInLoop") // The loop is in work().
  private void rest() {
    boolean untilClaim = needsClaim() && !oneRestsUntilClaim;
    oneRestsUntilClaim |= untilClaim;
    resting++;
    try {
      needed.awaitNanos(untilClaim ? demand.nanosUntilClaim() : Long.MAX_VALUE);
    } catch (InterruptedException e) {
      // Meant for a handler that has ended. A worker leaves only when it loses its slot.
    } finally {
      resting--;
      oneRestsUntilClaim &= !untilClaim;
    }
  }

  /** Gets one more worker going if there is something to do. That one does the same. */
  private void recruit() {
    if (backlog.freeLines() == 0 && (oneRestsUntilClaim || !needsClaim())) {
      return;
    }
    if (resting > 0) {
      needed.signal();
    } else if (workers.size() < slots) {
      crew.threads().tryStart(queue.name(), this::work).ifPresent(workers::add);
    }
  }

  private boolean needsClaim() {
    return demand.needsClaim() && crew.recorder().isRecorded(claimAfter) && mayStart();
  }

  private void giveBackUnstarted() {
    if (backlog.freeLines() == 0) {
      return;
    }
    long now = System.nanoTime();
    long age = slots == 0 || !mayStart() ? -1 : Math.min(HOLD_UNSTARTED, now - pausedAt);
    List<ClaimedItem> unstarted = backlog.removeClaimedBefore(now - age);
    if (!unstarted.isEmpty()) {
      pace.assumeSlow();
      record(unstarted.stream().map(item -> new Outcome.Unstarted(queue, item)).toList());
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
