package org.signalbox.engine.worker;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.signalbox.engine.application.PassingFailure;

/** Collects outcomes, so that one thread writes many in a commit. It keeps them through outages. */
@ApplicationScoped
class Recorder {
  /** How long a worker waits for a write. */
  static final Duration PATIENCE = Duration.ofSeconds(30);

  /** Outcomes that nobody waits for are written this often, unless a full batch is there sooner. */
  private static final long LINGER = Duration.ofMillis(10).toNanos();

  private static final int FULL_BATCH = 500;
  private static final int MOST_UNRECORDED = 5_000;

  @Inject private OutcomeWriter writer;
  private final List<Outcome> unrecorded = new ArrayList<>();
  private boolean urgent;
  private long taken;
  private long writtenAt = System.nanoTime();
  private volatile long submitted;
  private volatile long recorded;

  /** Returns a receipt for {@link #isRecorded}. The outcomes are written in one go. */
  synchronized long submit(List<? extends Outcome> outcomes, boolean awaited) {
    boolean wasEmpty = unrecorded.isEmpty();
    unrecorded.addAll(outcomes);
    submitted = recorded + unrecorded.size();
    boolean becomesUrgent = !urgent && (awaited || submitted - taken >= FULL_BATCH);
    urgent |= becomesUrgent;
    if (wasEmpty || becomesUrgent) {
      notifyAll();
    }
    return submitted;
  }

  boolean isRecorded(long receipt) {
    return recorded >= receipt;
  }

  /** Returns whether the receipt's outcomes, and all before them, were written in time. */
  boolean await(long receipt, Duration timeout) {
    if (isRecorded(receipt)) {
      return true;
    }
    long deadline = System.nanoTime() + timeout.toNanos();
    synchronized (this) {
      urgent = true;
      notifyAll();
      try {
        while (!isRecorded(receipt) && deadline - System.nanoTime() > 0) {
          TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
    return isRecorded(receipt);
  }

  /** Waits like {@link #await}, for a handler that cannot go on without. */
  void require(long receipt, String what) {
    if (!await(receipt, PATIENCE)) {
      throw new PassingFailure(what + " could not be recorded", null);
    }
  }

  /** The receipt for all that has been submitted. */
  long everything() {
    return submitted;
  }

  /** The receipt that must be recorded before more is claimed, which bounds memory. */
  long enoughForRoom() {
    return submitted - MOST_UNRECORDED;
  }

  /** Waits for outcomes and writes them. If that throws, they stay for the next call. */
  void writeNext() throws InterruptedException {
    List<Outcome> batch = awaitBatch();
    Runnable announce = writer.write(batch);
    synchronized (this) {
      unrecorded.subList(0, batch.size()).clear();
      recorded += batch.size();
      writtenAt = System.nanoTime();
      notifyAll();
    }
    announce.run();
  }

  private synchronized List<Outcome> awaitBatch() throws InterruptedException {
    while (unrecorded.isEmpty()) {
      urgent = false;
      wait();
    }
    while (!urgent && System.nanoTime() - writtenAt < LINGER) {
      TimeUnit.NANOSECONDS.timedWait(this, writtenAt + LINGER - System.nanoTime());
    }
    urgent = false;
    taken = submitted;
    return List.copyOf(unrecorded);
  }
}
