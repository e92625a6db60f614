package org.signalbox.engine.config;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How a queue runs its items. Limits hold across the cluster.
 *
 * @param backoff the factor by which each retry waits longer than the one before
 * @param spacing the time between two starts, from {@code rate}
 * @param batch how many items may share a transaction
 * @param holdGroup whether a failed item holds back the rest of its group
 * @param nodeGroup if set, only the nodes of this group run the queue
 */
public record QueueSettings(
    int threads,
    int attempts,
    Duration retryDelay,
    double backoff,
    @Nullable Duration spacing,
    @Nullable Window window,
    int batch,
    boolean holdGroup,
    Supervision supervision,
    @Nullable String nodeGroup) {
  public static final int MOST_THREADS = 2_000;
  static final int MOST_ATTEMPTS = 1_000_000;
  private static final Duration LONGEST_BACKOFF = Duration.ofHours(1);

  /** For a queue that Signalbox keeps for itself. A failed item there holds no other back. */
  public static QueueSettings builtIn(int threads, int batch) {
    return builtIn(threads, batch, 3, 2);
  }

  /** The same, but trying again each second for days: for a peer that may be away. */
  public static QueueSettings persevering(int threads, int batch) {
    return builtIn(threads, batch, MOST_ATTEMPTS, 1);
  }

  private static QueueSettings builtIn(int threads, int batch, int attempts, double backoff) {
    Duration delay = Duration.ofSeconds(1);
    return new QueueSettings(
        threads, attempts, delay, backoff, null, null, batch, false, Supervision.NONE, null);
  }

  public QueueSettings withThreads(int count) {
    return new QueueSettings(
        count,
        attempts,
        retryDelay,
        backoff,
        spacing,
        window,
        batch,
        holdGroup,
        supervision,
        nodeGroup);
  }

  /** Whether a node of this group may start an item at this time. */
  public boolean mayStart(@Nullable String group, Instant now) {
    return (nodeGroup == null || nodeGroup.equals(group)) && (window == null || window.isOpen(now));
  }

  /** The wait before the next attempt of an item that has failed so many times. */
  public Duration delayAfter(int failedAttempts) {
    if (retryDelay.compareTo(LONGEST_BACKOFF) >= 0) {
      return retryDelay;
    }
    double millis = retryDelay.toMillis() * Math.pow(backoff, Math.max(0, failedAttempts - 1));
    return Duration.ofMillis(Math.min(Math.round(millis), LONGEST_BACKOFF.toMillis()));
  }
}
