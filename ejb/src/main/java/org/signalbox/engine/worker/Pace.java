package org.signalbox.engine.worker;

import java.time.Duration;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.queue.QueueSpec;

/** Sizes a queue's claims by how long its recent items took. Not thread-safe. */
final class Pace {
  private static final long WORK_PER_CLAIM = Duration.ofMillis(20).toNanos();
  private static final int MOST_ITEMS_AHEAD = 500;
  private static final int SMOOTHING = 8;

  private long nanosPerItem;

  Pace() {
    assumeSlow();
  }

  void observe(int items, long nanos) {
    nanosPerItem += (Math.max(1, nanos / items) - nanosPerItem) / SMOOTHING;
  }

  /** A slow item has not been observed until it ends, so this is called when one shows. */
  void assumeSlow() {
    nanosPerItem = 2 * WORK_PER_CLAIM;
  }

  /** How many items may share the next transaction. */
  int batch(QueueSpec queue) {
    int most = queue.settings().batch();
    return queue.handler().batchesOnlyQuickItems()
        ? (int) Math.max(1, Math.min(most, WORK_PER_CLAIM / nanosPerItem))
        : most;
  }

  /** Enough for the free threads, and for all of them to go on for a moment. */
  int claimSize(QueueSettings settings, int freeThreads, int threads) {
    if (settings.spacing() != null) {
      return freeThreads; // Each item has its moment, and needs a thread that waits for it.
    }
    long ahead = Math.min(MOST_ITEMS_AHEAD, threads * (WORK_PER_CLAIM / nanosPerItem));
    return (int) Math.max((long) freeThreads * settings.batch(), ahead);
  }
}
