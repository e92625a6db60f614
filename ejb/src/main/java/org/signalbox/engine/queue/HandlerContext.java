package org.signalbox.engine.queue;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which item this thread is handling. */
public final class HandlerContext {
  private static final ThreadLocal<RunningItem> CURRENT = new ThreadLocal<>();

  private HandlerContext() {}

  public static Optional<RunningItem> current() {
    return Optional.ofNullable(CURRENT.get());
  }

  /** Runs a handler with the item as the current one. */
  public static @Nullable Object run(Handler handler, RunningItem item) throws Throwable {
    CURRENT.set(item);
    try {
      return handler.handle(item);
    } finally {
      CURRENT.remove();
    }
  }
}
