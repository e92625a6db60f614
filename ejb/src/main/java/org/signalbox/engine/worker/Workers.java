package org.signalbox.engine.worker;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.function.Supplier;

/** The threads of one queue on this node. Every method needs the runner's lock. */
final class Workers {
  private final Set<Thread> threads = new HashSet<>();
  private final Condition needed;
  private int resting;
  private boolean oneRestsUntilClaim;

  Workers(Lock lock) {
    needed = lock.newCondition();
  }

  int count() {
    return threads.size();
  }

  List<Thread> all() {
    return List.copyOf(threads);
  }

  /** Whether one will wake by itself when the next claim is due. */
  boolean oneAwaitsClaim() {
    return oneRestsUntilClaim;
  }

  /** Wakes one, or else starts one if there are fewer than {@code most}. */
  void recruit(int most, Supplier<Optional<Thread>> start) {
    if (resting > 0) {
      needed.signal();
    } else if (count() < most) {
      start.get().ifPresent(threads::add);
    }
  }

  void wakeAll() {
    needed.signalAll();
  }

  /** Waits to be needed. If a claim is coming, one of those that rest wakes for it. */
  @SuppressWarnings("WaitNotInLoop") // The loop is the worker's.
  void rest(boolean claimIsComing, long nanosUntilClaim) {
    boolean untilClaim = claimIsComing && !oneRestsUntilClaim;
    oneRestsUntilClaim |= untilClaim;
    resting++;
    try {
      needed.awaitNanos(untilClaim ? nanosUntilClaim : Long.MAX_VALUE);
    } catch (InterruptedException e) {
      // Meant for a handler that has ended. A worker leaves only when it loses its slot.
    } finally {
      resting--;
      oneRestsUntilClaim &= !untilClaim;
    }
  }

  void leave() {
    threads.remove(Thread.currentThread());
  }
}
