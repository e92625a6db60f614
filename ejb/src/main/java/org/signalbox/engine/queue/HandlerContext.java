package org.signalbox.engine.queue;

import java.util.Optional;

/** While it is open, an item is this thread's current one, and the parent of what is sent. */
public final class HandlerContext implements AutoCloseable {
  private static final ThreadLocal<RunningItem> CURRENT = new ThreadLocal<>();

  private HandlerContext() {}

  public static Optional<RunningItem> current() {
    return Optional.ofNullable(CURRENT.get());
  }

  public static HandlerContext enter(RunningItem item) {
    CURRENT.set(item);
    return new HandlerContext();
  }

  @Override
  public void close() {
    CURRENT.remove();
    Thread.interrupted(); // A flag that a handler leaves must not fail the next one.
  }
}
