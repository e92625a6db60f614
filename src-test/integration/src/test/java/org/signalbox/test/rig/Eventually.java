package org.signalbox.test.rig;

import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ThrowingRunnable;

/** Waits for a condition. The limit is only there to end a failing test. */
public final class Eventually {
  private Eventually() {}

  public static void holds(ThrowingRunnable assertion) {
    patiently().untilAsserted(assertion);
  }

  public static void until(Callable<Boolean> condition) {
    patiently().until(condition);
  }

  private static ConditionFactory patiently() {
    return Awaitility.await()
        .pollInSameThread()
        .dontCatchUncaughtExceptions()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(50))
        .atMost(Duration.ofSeconds(Long.getLong("signalbox.patience", 120)));
  }
}
