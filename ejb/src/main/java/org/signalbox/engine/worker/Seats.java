package org.signalbox.engine.worker;

/**
 * How many of a queue's handlers may run on this node. One that waits for a call lends its slot,
 * but only to nested calls: lent to any item, it would start the whole backlog. Not thread-safe.
 */
final class Seats {
  private int slots;
  private int lent;
  private int busy;
  private boolean lostOneSinceReview;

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

  boolean isOverfull() {
    return busy > Math.max(1, slots) + lent;
  }

  void occupy(int change) {
    busy += change;
  }

  void lend(int change) {
    lent += change;
  }
}
