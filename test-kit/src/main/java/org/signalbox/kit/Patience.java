package org.signalbox.kit;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;

/** Waits for a condition. The limit is only there to end a failing test. */
final class Patience {
  private static final long POLL_MILLIS = 20;

  private Patience() {}

  static Duration limit() {
    return Duration.ofSeconds(Long.getLong("signalbox.patience", 30));
  }

  static void await(BooleanSupplier condition, Supplier<String> complaint) {
    await(limit(), condition, complaint);
  }

  static void await(Duration limit, BooleanSupplier condition, Supplier<String> complaint) {
    long deadline = System.nanoTime() + limit.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        throw new AssertionError("Gave up after " + limit.toSeconds() + " s. " + complaint.get());
      }
      try {
        Thread.sleep(POLL_MILLIS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new AssertionError("Interrupted. " + complaint.get(), e);
      }
    }
  }

  static void awaitPassing(Executable assertion, Supplier<String> background) {
    AtomicReference<Throwable> last = new AtomicReference<>();
    await(
        () -> {
          try {
            assertion.execute();
            return true;
          } catch (Throwable notYet) {
            last.set(notYet);
            return false;
          }
        },
        () -> last.get() + "\n" + background.get());
  }
}
