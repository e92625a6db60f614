package org.signalbox.server.jdbc;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Counts the pool's connections, so that a deadlock over them can be told from a busy moment. */
public final class PoolUsage {
  private static final AtomicInteger OPEN = new AtomicInteger();
  private static final ThreadLocal<AtomicInteger> IN_TRANSACTIONS =
      ThreadLocal.withInitial(AtomicInteger::new);

  private @Nullable AtomicInteger holder;
  private boolean closed;

  /** Counts one new connection. */
  PoolUsage() {
    OPEN.incrementAndGet();
  }

  public static int open() {
    return OPEN.get();
  }

  /** How many are tied to this thread's transactions, suspended ones included. */
  public static int heldByThisThread() {
    return IN_TRANSACTIONS.get().get();
  }

  /** Follows the calls on that connection. */
  void note(String method, Object @Nullable [] args) {
    switch (method) {
      case "setAutoCommit" -> hold(args != null && !(Boolean) args[0]);
      case "commit", "rollback" -> hold(args != null && holder != null);
      case "close", "abort" -> {
        hold(false);
        OPEN.addAndGet(closed ? 0 : -1);
        closed = true;
      }
      default -> {}
    }
  }

  private void hold(boolean held) {
    if (held && holder == null) {
      holder = IN_TRANSACTIONS.get();
      holder.incrementAndGet();
    } else if (!held && holder != null) {
      holder.decrementAndGet();
      holder = null;
    }
  }
}
