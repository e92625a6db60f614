package org.signalbox.engine.worker;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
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

  private static final long KEEP_IDLE_SLOTS = Duration.ofSeconds(2).toNanos();
  private static final long LONGEST_CLAIM_DELAY = Duration.ofSeconds(1).toNanos();

  private final QueueSpec queue;
  private final Crew crew;
  private final Claimer claimer;
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition workOrDismissal = lock.newCondition();
  private final Backlog backlog = new Backlog();
  private final Pace pace;
  private final Set<Thread> workers = new HashSet<>();
  private int slots;
  private int idle;
  private int busy;
  private boolean mayHaveWork;
  private boolean claiming;
  private long workSeenAt = System.nanoTime() - KEEP_IDLE_SLOTS;
  private long claimNotBefore = System.nanoTime();
  private long pausedAt = System.nanoTime();
  private volatile boolean stopping;

  /** A one-thread queue keeps its order by claiming only after this receipt is recorded. */
  private volatile long claimAfter;

  QueueRunner(QueueSpec queue, Crew crew) {
    this.queue = queue;
    this.crew = crew;
    this.claimer = new Claimer(queue, crew);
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
    boolean affectsOrder =
        outcomes.stream().anyMatch(o -> o.item().group() != null || !(o instanceof Outcome.Done));
    long receipt = crew.recorder().submit(outcomes, affectsOrder);
    if (affectsOrder && queue.settings().threads() == 1) {
      claimAfter = receipt;
    }
    return receipt;
  }

  /** Notes that there may be work. Returns whether the queue has just come to need slots. */
  boolean wake() {
    lock.lock();
    try {
      boolean wanted = wantsSlots();
      mayHaveWork = true;
      workSeenAt = System.nanoTime();
      recruit();
      return !wanted && wantsSlots();
    } finally {
      lock.unlock();
    }
  }

  /** Gives back what has waited too long, and says what this node needs of the queue's threads. */
  SlotRequest review() {
    lock.lock();
    try {
      boolean wanted = wantsSlots();
      grant(wanted ? slots : 0);
      int unrecorded = crew.recorder().isRecorded(claimAfter) ? 0 : 1;
      int inUse = Math.max(slots, Math.max(workers.size(), unrecorded));
      return new SlotRequest(queue.name(), queue.settings().threads(), wanted, inUse);
    } finally {
      lock.unlock();
    }
  }

  void grant(int granted) {
    locked(
        () -> {
          slots = stopping ? 0 : granted;
          giveBackUnstarted();
          if (workers.size() > slots) {
            workOrDismissal.signalAll();
          }
          recruit();
        });
  }

  /** Starts none of the items that were claimed before now. */
  void pause() {
    locked(
        () -> {
          pausedAt = System.nanoTime();
          giveBackUnstarted();
        });
  }

  /** Lets running items finish, and starts no more. */
  void stop() {
    stopping = true;
    grant(0);
  }

  List<Thread> workers() {
    lock.lock();
    try {
      return List.copyOf(workers);
    } finally {
      lock.unlock();
    }
  }

  private void work() {
    lock.lock();
    try {
      for (Optional<Task> task = awaitTask(); task.isPresent(); task = awaitTask()) {
        run(task.get());
      }
    } finally {
      workers.remove(Thread.currentThread());
      recruit();
      lock.unlock();
    }
  }

  /** Empty when this worker is one too many. */
  private Optional<Task> awaitTask() {
    while (true) {
      giveBackUnstarted();
      if (workers.size() > slots) {
        return Optional.empty();
      } else if (backlog.freeLines() > 0) {
        return Optional.of(backlog.take(queue.settings().batch()));
      } else if (needsClaim() && System.nanoTime() - claimNotBefore >= 0) {
        claim();
      } else {
        rest();
      }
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
      mayHaveWork |=
          task.steps().stream()
              .anyMatch(step -> step.item().group() != null && !step.line().hasNext());
    }
  }

  private void claim() {
    int limit = pace.claimSize(Math.max(1, slots - busy), slots);
    claiming = true;
    mayHaveWork = false;
    lock.unlock();
    Claim claim;
    try {
      claim = claimer.claim(limit);
    } finally {
      lock.lock();
      claiming = false;
    }
    backlog.add(claim.items());
    claimNotBefore = System.nanoTime() + Math.min(claim.waitFor().toNanos(), LONGEST_CLAIM_DELAY);
    if (claim.mayLeaveWork(queue, limit)) {
      mayHaveWork = true;
      workSeenAt = System.nanoTime();
    }
  }

  @SuppressWarnings("WaitNotInLoop") // The loop is in awaitTask.
  private void rest() {
    idle++;
    try {
      workOrDismissal.awaitNanos(
          needsClaim() ? claimNotBefore - System.nanoTime() : Long.MAX_VALUE);
    } catch (InterruptedException e) {
      // Meant for a handler that has ended. A worker leaves only when it loses its slot.
    } finally {
      idle--;
    }
  }

  /** Gets one more worker going if there is something to do. That one does the same. */
  private void recruit() {
    if (backlog.freeLines() == 0 && !needsClaim()) {
      return;
    }
    if (idle > 0) {
      workOrDismissal.signal();
    } else if (workers.size() < slots) {
      workers.add(crew.threads().start(queue.name(), this::work));
    }
  }

  private boolean needsClaim() {
    return mayHaveWork && !claiming && crew.recorder().isRecorded(claimAfter) && mayStart();
  }

  private boolean wantsSlots() {
    return System.nanoTime() - workSeenAt < KEEP_IDLE_SLOTS && mayStart();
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

  private void locked(Runnable action) {
    lock.lock();
    try {
      action.run();
    } finally {
      lock.unlock();
    }
  }
}
