package org.signalbox.benchmark.runner;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.Callable;

/** Waits for work to be done, and gives up on work that has stalled. */
final class Progress {
  private static final long SHORTEST_POLL = MILLISECONDS.toNanos(5);
  private static final long LONGEST_POLL = MILLISECONDS.toNanos(100);
  private static final long STALL = SECONDS.toNanos(60);

  private Progress() {}

  /** Polls rarely while much is left, since a poll takes processor time from the side. */
  static void awaitZero(String what, Callable<Long> remaining) throws Exception {
    long before = Long.MAX_VALUE;
    long movedAt = System.nanoTime();
    for (long left = remaining.call(); left > 0; left = remaining.call()) {
      long elapsed = System.nanoTime() - movedAt;
      long expected = 0;
      if (left != before) {
        expected = elapsed / Math.abs(before - left) * left;
        before = left;
        movedAt += elapsed;
      } else if (elapsed > STALL) {
        throw new IllegalStateException("Still waiting for %d %s".formatted(left, what));
      }
      NANOSECONDS.sleep(Math.max(SHORTEST_POLL, Math.min(LONGEST_POLL, expected / 4)));
    }
  }
}
