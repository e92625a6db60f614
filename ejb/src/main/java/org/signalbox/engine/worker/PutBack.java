package org.signalbox.engine.worker;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.queue.Status;

/** What becomes of a claimed item that did not finish. */
record PutBack(
    long id,
    long claim,
    Status status,
    Charge charge,
    Duration delay,
    @Nullable String error,
    @Nullable String stackTrace,
    boolean holdGroup) {

  /** What it costs the item. */
  enum Charge {
    NONE,
    ATTEMPT,
    CRASH
  }

  private static final Duration DELAY_AFTER_OUTAGE = Duration.ofSeconds(1);

  PutBack {
    Status.RUNNING.moveTo(status);
  }

  PutBack inAscii() {
    return new PutBack(
        id, claim, status, charge, delay, ascii(error), ascii(stackTrace), holdGroup);
  }

  static PutBack unchanged(long id, long claim) {
    return new PutBack(id, claim, Status.READY, Charge.NONE, Duration.ZERO, null, null, true);
  }

  /** An {@code excused} failure, one that an outage or a stop may have caused, costs no attempt. */
  static PutBack after(Outcome.Threw threw, boolean excused) {
    QueueSettings settings = threw.queue().settings();
    int attempts = threw.item().attempts() + 1;
    if ((excused || threw.passing()) && !threw.item().isCall() && !threw.ownFault()) {
      return after(threw, Status.READY, Charge.NONE, DELAY_AFTER_OUTAGE);
    } else if (attempts < settings.attempts() && threw.mayRetry()) {
      return after(threw, Status.READY, Charge.ATTEMPT, settings.delayAfter(attempts));
    }
    return after(threw, Status.FAILED, Charge.ATTEMPT, Duration.ZERO);
  }

  /** Only an item that was running alone is blamed for its node's death. */
  static PutBack afterCrash(long id, long claim, boolean ranAlone, boolean holdGroup) {
    return new PutBack(
        id,
        claim,
        ranAlone ? Status.FAILED : Status.READY,
        Charge.CRASH,
        Duration.ZERO,
        ranAlone ? "Nodes keep dying while they run this item, even when it runs alone" : null,
        null,
        holdGroup);
  }

  private static @Nullable String ascii(@Nullable String text) {
    return text == null ? null : new String(text.getBytes(US_ASCII), US_ASCII);
  }

  private static PutBack after(Outcome.Threw threw, Status status, Charge charge, Duration delay) {
    return new PutBack(
        threw.item().id(),
        threw.item().claim(),
        status,
        charge,
        delay,
        threw.error(),
        threw.stackTrace(),
        threw.queue().settings().holdGroup());
  }
}
