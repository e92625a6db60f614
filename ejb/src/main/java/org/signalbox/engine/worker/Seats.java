package org.signalbox.engine.worker;

import java.time.Duration;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;

/**
 * How many of a queue's handlers may run on this node. One that waits for a call lends its slot,
 * but only to nested calls: lent to any item, it would start the whole backlog. Every method needs
 * the runner's lock.
 */
final class Seats {
  /** A lender that waited longer could deadlock with a borrower that needs its locks. */
  private static final long WAIT_FOR_LENT_SLOT = Duration.ofSeconds(2).toNanos();

  private final Condition freed;
  private int slots;
  private int lent;
  private int busy;
  private boolean lostOneSinceReview;

  Seats(Lock lock) {
    freed = lock.newCondition();
  }

  int slots() {
    return slots;
  }

  /** A grant that was worked out before a thread was disabled must not bring it back. */
  void grant(int granted) {
    slots = lostOneSinceReview ? Math.min(slots, granted) : granted;
  }

  void review() {
    lostOneSinceReview = false;
  }

  void loseOne() {
    slots = Math.max(0, slots - 1);
    lostOneSinceReview = true;
  }

  int mostWorkers() {
    return slots + lent;
  }

  int free() {
    return Math.max(1, mostWorkers() - busy);
  }

  /** Whether whatever starts now would run on a lent slot. */
  boolean onlyLentAreFree() {
    return lent > 0 && busy >= slots;
  }

  boolean anyIsFree() {
    return busy < slots;
  }

  /** For a lender that has taken its slot back, which a borrower may still be using. */
  void awaitRoom() {
    try {
      for (long left = WAIT_FOR_LENT_SLOT; busy > Math.max(1, slots) + lent && left > 0; ) {
        left = freed.awaitNanos(left);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  void occupy(int change) {
    busy += change;
    freed.signalAll();
  }

  void lend(int change) {
    lent += change;
  }
}
