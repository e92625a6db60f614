package org.signalbox.engine.payload;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Lets only so many large inputs be worked on at once. Each takes several times its size while it
 * is parsed and copied, so a few at the limit would fill a small heap.
 */
public final class MemoryBudget {
  /** Up to this size an input needs no share. */
  public static final int SMALL_BYTES = 256 << 10;

  /** Some of the budget, until it is closed. */
  public interface Share extends AutoCloseable {
    @Override
    void close();
  }

  private final int kilobytes;
  private final Semaphore free;

  /** For inputs that take about {@code copies} times their size. They get a third of the heap. */
  public MemoryBudget(int copies) {
    kilobytes =
        (int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 3 / copies / 1024);
    free = new Semaphore(kilobytes, true);
  }

  /** Empty if there was no room in time. An input larger than the budget waits for all of it. */
  public Optional<Share> take(long bytes, Duration patience) {
    int wanted = (int) Math.min(kilobytes, bytes / 1024);
    try {
      return free.tryAcquire(wanted, patience.toMillis(), TimeUnit.MILLISECONDS)
          ? Optional.of(() -> free.release(wanted))
          : Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }
}
