package org.signalbox.engine.function;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.server.jdbc.PoolUsage;

/**
 * The callers that wait while their transactions hold connections. If they hold all that there are,
 * their calls can never run, and the latest of them gives way.
 */
final class ConnectionHolders {
  private static final int RESERVED_BY_ENGINE = 2;

  /** A pool with room would have opened another connection by then. */
  private static final long CERTAIN_AFTER = Duration.ofMillis(500).toNanos();

  private record Holder(Thread thread, int connections) {}

  private final Deque<Holder> holders = new ArrayDeque<>();
  private int held;
  private long changedAt;

  /** Returns what ends this thread's wait. */
  synchronized Runnable enter(int connections) {
    Holder holder = new Holder(Thread.currentThread(), connections);
    holders.push(holder);
    count(connections);
    return () -> leave(holder);
  }

  synchronized void requireNoDeadlock() {
    if (holders.element().thread().equals(Thread.currentThread())
        && PoolUsage.open() > 0
        && PoolUsage.open() <= held + RESERVED_BY_ENGINE
        && System.nanoTime() - changedAt > CERTAIN_AFTER) {
      throw new RefusedException(
          Reason.UNAVAILABLE,
          ("Every free connection of jdbc/signalbox is held by one of %d callers that wait for a function. Call"
                  + " before you use the database, or enlarge the pool.")
              .formatted(holders.size()));
    }
  }

  private synchronized void leave(Holder holder) {
    holders.removeFirstOccurrence(holder);
    count(-holder.connections());
  }

  private void count(int change) {
    held += change;
    changedAt = System.nanoTime();
  }
}
