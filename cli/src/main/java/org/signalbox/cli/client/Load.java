package org.signalbox.cli.client;

import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.signalbox.client.ClientException;

/** Makes one call many times from several threads, and times each. */
public final class Load {
  private static final double NANOS_PER_MILLI = 1e6;
  private static final double NANOS_PER_SECOND = 1e9;

  /** What is timed. */
  public interface Call {
    void make() throws IOException;
  }

  /** The times are in milliseconds, and include those of failed calls. */
  public record Report(
      int calls,
      int failed,
      @Nullable String firstError,
      double perSecond,
      double p50,
      double p90,
      double p99,
      double max) {}

  private final Call call;
  private final long[] nanos;
  private final AtomicInteger started = new AtomicInteger();
  private final AtomicInteger ended = new AtomicInteger();
  private final AtomicInteger failed = new AtomicInteger();
  private final AtomicReference<@Nullable String> firstError = new AtomicReference<>();

  public Load(Call call, int count) {
    this.call = call;
    this.nanos = new long[count];
  }

  /** Tells {@code progress} once a second how many calls have ended. */
  public Report run(int threads, IntConsumer progress) throws InterruptedException {
    long startedAt = System.nanoTime();
    ExecutorService callers = Executors.newFixedThreadPool(threads);
    for (int i = 0; i < threads; i++) {
      callers.execute(this::callUntilDone);
    }
    callers.shutdown();
    while (!callers.awaitTermination(1, TimeUnit.SECONDS)) {
      progress.accept(ended.get());
    }
    double perSecond = nanos.length * NANOS_PER_SECOND / (System.nanoTime() - startedAt);
    Arrays.sort(nanos);
    return new Report(
        nanos.length,
        failed.get(),
        firstError.get(),
        perSecond,
        percentile(50),
        percentile(90),
        percentile(99),
        percentile(100));
  }

  private void callUntilDone() {
    for (int i = started.getAndIncrement(); i < nanos.length; i = started.getAndIncrement()) {
      long before = System.nanoTime();
      try {
        call.make();
      } catch (IOException | ClientException e) {
        failed.incrementAndGet();
        firstError.compareAndSet(null, e.getMessage());
      }
      nanos[i] = System.nanoTime() - before;
      ended.incrementAndGet();
    }
  }

  private double percentile(int percent) {
    return nanos[(int) Math.ceil(nanos.length * percent / 100.0) - 1] / NANOS_PER_MILLI;
  }
}
