package org.signalbox.engine.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueueDefinitionTest extends ReaderFixture {
  private static final String CHARGE = "queue.Charge.method = @.Billing.charge\n";

  private QueueSettings settings(String lines) {
    return read(OWN, CHARGE + lines).queues().get(0).settings();
  }

  @Test
  void fillsInDefaults() {
    assertThat(settings(""))
        .isEqualTo(
            new QueueSettings(
                8, 3, Duration.ofSeconds(1), 2, null, null, 1, true, Supervision.NONE, null));
    assertThat(read(OWN, CHARGE).node())
        .isEqualTo(
            new NodeSettings(Duration.ofSeconds(30), Duration.ofSeconds(10), Duration.ofDays(7)));
  }

  @Test
  void doesNotInitialiseClasses() {
    assertThat(read(OWN, "queue.Q.method = @.Explosive.run").queues()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"10/s, PT0.1S", "5/m, PT12S", "100/h, PT36S", "3/10s, PT3.333333334S"})
  void spacesStartsByTheRate(String rate, Duration spacing) {
    assertThat(settings("queue.Charge.rate = " + rate).spacing()).isEqualTo(spacing);
  }

  @ParameterizedTest
  @CsvSource({"1s, 1, PT1S", "1s, 4, PT8S", "1s, 999999, PT1H", "2h, 5, PT2H", "0s, 999999, PT0S"})
  void backsOffUpToAnHour(String retryDelay, int failures, Duration delay) {
    assertThat(settings("queue.Charge.retryDelay = " + retryDelay).delayAfter(failures))
        .isEqualTo(delay);
  }

  @ParameterizedTest
  @CsvSource({
    "22:00-06:00, 20:59, false",
    "22:00-06:00, 21:00, true",
    "22:00-06:00, 04:59, true",
    "22:00-06:00, 05:00, false",
    "9:00 - 17:00, 12:00, true",
    "18:00-24:00, 22:59, true",
    "18:00-24:00, 23:00, false"
  })
  void opensTheWindowInItsZone(String window, String utc, boolean open) {
    QueueSettings settings =
        settings("queue.Charge.zone = Europe/Paris\nqueue.Charge.window = " + window);

    assertThat(settings.window().isOpen(Instant.parse("2026-01-15T" + utc + ":00Z")))
        .isEqualTo(open);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      queue.Charge.threads = 2001 | queue.Charge.threads | from 1 to 2000
      queue.Charge.threads = | queue.Charge.threads | found nothing
      queue.Charge.threads = 4 # four | queue.Charge.threads | a line of its own
      queue.Charge.thraeds = 4 | queue.Charge.thraeds | did you mean queue.Charge.threads?
      queue.Charge.retryDelay = 5 | queue.Charge.retryDelay | a unit
      queue.Charge.retryDelay = 999999999999d | queue.Charge.retryDelay | to 3650d
      queue.Charge.backoff = 1,5 | queue.Charge.backoff | such as 1.5
      queue.Charge.rate = 0/s | queue.Charge.rate | a rate such as
      queue.Charge.rate = 1/s;queue.Charge.batch = 2 | queue.Charge.batch | conflicts with queue.Charge.rate
      queue.Charge.window = 06:00-06:00 | queue.Charge.window | two different times
      queue.Charge.zone = Europe/Pariss | queue.Charge.zone | did you mean Europe/Paris?
      queue.Other.threads = 1 | queue.Other.method | is missing
      queue.Q.method = @.Plain.run | queue.Q.method | is no CDI bean
      queue.Q.method = @.Billing.hidden | queue.Q.method | remove private
      queue.Q.method = @.Refunds.charge | queue.Q.method | override it
      queue.Q.method = @.handle | queue.Q.method | one parameter
      queue.a/b.method = @.tick | queue.a/b | a name of up to 100
      qeue.Q.method = @.tick | qeue.Q.method | did you mean queue.Q.method?
      signalbox.lease = 1s | signalbox.lease | from 2s
      function.F.queues = Charge, Charge | function.F.queues | different queues
      function.F.queues = Chrage | function.F.queues | Charge
      function.F.partial = true | function.F.queues | is missing
      queue.Charge.interrupt = true | queue.Charge.timeout | interrupt needs it
      queue.Q.class = no.Such | queue.Q.class | no.Such
      """)
  void explainsAMistake(String lines, String key, String message) {
    assertOnlyProblem(SHARED, CHARGE + lines.replace(';', '\n'), key, message);
  }
}
