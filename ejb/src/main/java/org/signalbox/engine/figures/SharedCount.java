package org.signalbox.engine.figures;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Figures that take a scan. While their table is small, every reader gets its own. Beyond that all
 * share the last scan, and the next is made in the background, the later the longer that one took.
 */
public final class SharedCount<T> {

  private static final long SHORTEST_IDLE_REST = Duration.ofSeconds(30).toNanos();
  private static final long PATIENCE = Duration.ofMillis(80).toNanos();

  private record Scan<T>(Counted<T> counted, long endedAt, long took) {}

  private final Supplier<T> count;
  private final BooleanSupplier isSmall;
  private final Consumer<Runnable> background;
  private final int restFactor;
  private volatile @Nullable Scan<T> last;
  private volatile boolean outdated;
  private CompletableFuture<Counted<T>> underWay = new CompletableFuture<>();

  /** It rests {@code restFactor} times as long as it scans. */
  SharedCount(
      Supplier<T> count, BooleanSupplier isSmall, Consumer<Runnable> background, int restFactor) {
    this.count = count;
    this.isSmall = isSmall;
    this.background = background;
    this.restFactor = restFactor;
    underWay.cancel(false);
  }

  public Counted<T> get() {
    Scan<T> known = last;
    if (isSmall.getAsBoolean()) {
      return scan();
    } else if (known == null) {
      return first();
    } else if (!outdated && System.nanoTime() - known.endedAt() < known.took() * restFactor) {
      return known.counted();
    }
    return scanInBackground()
        .exceptionally(failure -> known.counted())
        .completeOnTimeout(
            known.counted(), known.took() < PATIENCE ? PATIENCE : 0, TimeUnit.NANOSECONDS)
        .join();
  }

  /** Makes the next reader, or {@link #keepWarm}, start a scan. */
  void outdate() {
    outdated = true;
  }

  /** Keeps the first reader after a quiet time from seeing very old figures. */
  void keepWarm() {
    Scan<T> known = last;
    if (known == null
        || outdated
        || System.nanoTime() - known.endedAt()
            > Math.max(SHORTEST_IDLE_REST, known.took() * restFactor)) {
      var unused = scanInBackground();
    }
  }

  private Counted<T> first() {
    try {
      return scanInBackground().join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private synchronized CompletableFuture<Counted<T>> scanInBackground() {
    if (underWay.isDone()) {
      underWay = CompletableFuture.supplyAsync(this::scan, background::accept);
    }
    return underWay;
  }

  private Counted<T> scan() {
    outdated = false;
    Instant at = Instant.now();
    long start = System.nanoTime();
    Counted<T> counted = new Counted<>(count.get(), at);
    long end = System.nanoTime();
    last = new Scan<>(counted, end, end - start);
    return counted;
  }
}
