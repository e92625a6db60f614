package org.signalbox.engine.worker;

import java.time.Duration;
import java.util.function.Supplier;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.worker.ClaimSql.Claim;

/** What a node believes about a queue's stored work, and when to claim next. Not thread-safe. */
final class Demand {
  private static final long KEEP_IDLE_SLOTS = Duration.ofSeconds(2).toNanos();
  private static final long LONGEST_DELAY = Duration.ofSeconds(1).toNanos();

  /**
   * A claim costs about as much as twenty items, so a stream is left to gather between claims: the
   * longer, the denser it is.
   */
  private static final long GATHER_PER_ITEM = Duration.ofMillis(1).toNanos() / 2;

  private static final long LONGEST_GATHER = Duration.ofMillis(20).toNanos();

  private final Supplier<QueueSpec> queue;
  private boolean mayHaveWork;
  private boolean claiming;
  private long workSeenAt = System.nanoTime() - KEEP_IDLE_SLOTS;
  private long claimNotBefore = System.nanoTime();

  Demand(Supplier<QueueSpec> queue) {
    this.queue = queue;
  }

  void noteWork() {
    mayHaveWork = true;
    workSeenAt = System.nanoTime();
  }

  boolean isRecent() {
    return System.nanoTime() - workSeenAt < KEEP_IDLE_SLOTS;
  }

  /** Whether nothing is known to be waiting, and what comes may start when it likes. */
  boolean isCaughtUp() {
    return !mayHaveWork && !claiming && queue.get().settings().spacing() == null;
  }

  void beginHandover() {
    claiming = true;
    workSeenAt = System.nanoTime();
  }

  void endHandover() {
    claiming = false;
  }

  boolean isClaiming() {
    return claiming;
  }

  boolean needsClaim() {
    return mayHaveWork && !claiming;
  }

  long nanosUntilClaim() {
    return claimNotBefore - System.nanoTime();
  }

  void beginClaim() {
    claiming = true;
    mayHaveWork = false;
  }

  void endClaim(Claim claim, int limit) {
    claiming = false;
    long delay = Math.min(claim.waitFor().toNanos(), LONGEST_DELAY);
    if (mayLeaveWork(claim, limit)) {
      noteWork();
    }
    if (claim.items().stream().noneMatch(ClaimedItem::isCall)
        && claim.items().size() > 1
        && claim.items().size() < limit
        && queue.get().settings().spacing() == null) {
      delay = Math.min(LONGEST_GATHER, claim.items().size() * GATHER_PER_ITEM);
    }
    claimNotBefore = System.nanoTime() + delay;
  }

  /** Rates and groups can cut a claim short of its limit although more is there. */
  private boolean mayLeaveWork(Claim claim, int limit) {
    return !claim.waitFor().isZero()
        || claim.items().size() == limit
        || (!claim.items().isEmpty() && queue.get().settings().spacing() != null)
        || claim.items().stream().anyMatch(item -> item.group() != null);
  }
}
