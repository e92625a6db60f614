package org.signalbox.engine.config;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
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
    return new QueueSettings(
        threads, 3, Duration.ofSeconds(1), 2, null, null, batch, false, Supervision.NONE, null);
  }

  /** The same, but trying again each second for days: for a peer that may be away. */
  public QueueSettings persevering() {
    return new QueueSettings(
        threads,
        MOST_ATTEMPTS,
        retryDelay,
        1,
        spacing,
        window,
        batch,
        holdGroup,
        supervision,
        nodeGroup);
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

  static QueueSettings read(Section queue, int defaultThreads, ZoneId zone) {
    return read(
        queue,
        zone,
        queue.get("threads", String.valueOf(defaultThreads), Values.count(MOST_THREADS)),
        queue.get("attempts", "3", Values.count(MOST_ATTEMPTS)),
        queue.get("retryDelay", "1s", Values.duration("0s")),
        queue.get("backoff", "2", Values::factor),
        queue.get("holdGroup", "true", Values::flag),
        1);
  }

  /** Reads the rest, for a queue that has its own names or defaults for these. */
  static QueueSettings read(
      Section queue,
      ZoneId zone,
      int threads,
      int attempts,
      Duration retryDelay,
      double backoff,
      boolean holdGroup,
      int defaultBatch) {
    QueueSettings settings =
        new QueueSettings(
            threads,
            attempts,
            retryDelay,
            backoff,
            queue.find("rate", Values::spacing).orElse(null),
            queue.find("window", text -> Window.parse(text, zone)).orElse(null),
            queue.get("batch", String.valueOf(defaultBatch), Values.count(1_000)),
            holdGroup,
            Supervision.read(queue),
            queue.find("nodeGroup", Values::name).orElse(null));
    if (settings.batch > 1 && settings.spacing != null) {
      queue.conflict("batch", "rate", "a rate starts items one at a time");
    }
    return settings;
  }

  /** The default is UTC rather than the machine's zone, so that all nodes agree. */
  static ZoneId readZone(Section queue) {
    return queue.get("zone", "UTC", Values::zone);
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
