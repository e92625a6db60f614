package org.signalbox.engine.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.config.Supervision;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.Status;
import org.signalbox.engine.worker.PutBack.Charge;

class PutBackTest {
  @Property(tries = 200, seed = "1")
  void anItemGetsExactlyItsAttemptsWhateverOutagesComeBetween(
      @ForAll @IntRange(min = 1, max = 6) int allowed, @ForAll List<Boolean> outages) {
    List<Duration> delays = new ArrayList<>();
    Status status = Status.READY;
    for (int round = 0; status == Status.READY; round++) {
      boolean outage = round < outages.size() && outages.get(round);
      PutBack back =
          PutBack.after(threw(allowed, delays.size(), new IllegalStateException()), outage);
      assertThat(back.charge()).isEqualTo(outage ? Charge.NONE : Charge.ATTEMPT);
      if (!outage) {
        delays.add(back.delay());
      }
      status = back.status();
    }

    assertThat(status).isEqualTo(Status.FAILED);
    assertThat(delays).hasSize(allowed);
    assertThat(delays.subList(0, allowed - 1)).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void aPermanentFailureIsNotRetriedEvenInAnOutage() {
    PutBack back = PutBack.after(threw(3, 0, new PermanentFailure("does not fit", null)), true);

    assertThat(back.status()).isEqualTo(Status.FAILED);
    assertThat(back.error()).isEqualTo("does not fit");
  }

  @Test
  void onlyAnItemThatRanAloneFailsForACrash() {
    assertThat(PutBack.afterCrash(1, 1, false, true).status()).isEqualTo(Status.READY);
    assertThat(PutBack.afterCrash(1, 1, true, true).status()).isEqualTo(Status.FAILED);
  }

  private static Outcome.Threw threw(int allowed, int earlierAttempts, Throwable cause) {
    var settings =
        new QueueSettings(
            1, allowed, Duration.ofSeconds(1), 2, null, null, 1, true, Supervision.NONE, null);
    var queue = new QueueSpec("q", "queue:q", "q", settings, item -> null);
    return new Outcome.Threw(queue, Claimed.item(1, 0, null, earlierAttempts, 0), 0, cause);
  }
}
