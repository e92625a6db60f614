package org.signalbox.engine.queue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.signalbox.engine.payload.Payload;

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

  /** Gives the handler one item after another, each as the current one. */
  public static List<Payload> each(List<RunningItem> items, Handler handler) throws Throwable {
    List<Payload> results = new ArrayList<>(items.size());
    for (RunningItem item : items) {
      try (HandlerContext context = enter(item)) {
        results.add(handler.handle(item));
      }
    }
    return results;
  }

  @Override
  public void close() {
    CURRENT.remove();
    Thread.interrupted(); // A flag that a handler leaves must not fail the next one.
  }
}
