package org.signalbox.test.container;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.signalbox.SendOptions.DEFAULTS;

import jakarta.annotation.Resource;
import jakarta.inject.Inject;
import jakarta.transaction.UserTransaction;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Test;
import org.signalbox.RefusedException;
import org.signalbox.engine.admin.ItemSummary;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.queue.Status;
import org.signalbox.test.rig.Eventually;

/** When, in what order and how often a queue runs its items. */
class QueueIT extends InContainer {
  @Inject Membership node;
  @Resource UserTransaction transaction;

  @Deployment
  static WebArchive deployment() {
    return Micro.deployment(
        """
        signalbox.retention = 3d
        queue.Jobs.method = ~Jobs.run
        queue.Jobs.retryDelay = 20ms
        queue.Serial.method = ~Jobs.run
        queue.Serial.threads = 1
        queue.Patient.method = ~Jobs.run
        queue.Patient.retryDelay = 10m
        queue.Lenient.method = ~Jobs.run
        queue.Lenient.attempts = 1
        queue.Lenient.holdGroup = false
        queue.Night.method = ~Jobs.run
        queue.Night.window = 22:00-02:00
        queue.Night.zone = UTC
        """);
  }

  @Test
  void oneThreadStartsItemsByPriorityAndThenInOrderAcrossGroups() {
    queues.pause("Serial");
    for (long n = 10; n < 200; n++) {
      signalbox.send(
          "Serial", "order " + n + " insert", n % 4 == 0 ? DEFAULTS : group("g" + n % 7));
    }
    upTo(10)
        .forEach(n -> signalbox.send("Serial", "order " + n + " insert", DEFAULTS.withPriority(1)));
    queues.resume("Serial");

    Eventually.holds(() -> assertThat(journal().effects("order")).hasSize(200));
    assertThat(journal().effects("order")).isEqualTo(upTo(200));
  }

  @Test
  void aGroupKeepsItsOrderThroughRetriesWhetherOrNotItemsUseTheDatabase() {
    for (long n : upTo(60)) {
      String steps = (n % 2 == 0 ? " insert" : "") + (n % 10 == 3 ? " fail:2" : "");
      signalbox.send("Jobs", "mixed " + n + " run" + steps, group("mixed"));
    }

    Eventually.until(() -> journal().endedRuns("mixed") == 60 + 6 * 2);
    assertThat(journal().runs("mixed")).isSorted();
    assertThat(journal().mostAtOnce("mixed")).isOne();
  }

  @Test
  void aFailedItemHoldsItsGroupAndNoOtherUntilItIsRetried() {
    long head = signalbox.send("Jobs", "held 0 failUntilGate insert", group("held"));
    long next = signalbox.send("Jobs", "held 1 insert", group("held"));
    await(head, Status.FAILED);
    await(signalbox.send("Jobs", "free 0", group("free")), Status.DONE);
    assertThat(items.find(next).status()).isEqualTo(Status.READY);

    journal().openGate("held");
    actions.retry(head);

    await(next, Status.DONE);
    assertThat(journal().effects("held")).containsExactly(0L, 1L);
  }

  @Test
  void cancellingAFailedItemFreesItsGroup() {
    long head = signalbox.send("Jobs", "freed 0 fail:9", group("freed"));
    long next = signalbox.send("Jobs", "freed 1", group("freed"));
    await(head, Status.FAILED);

    assertThat(actions.cancel(head).status()).isEqualTo(Status.CANCELLED);
    await(next, Status.DONE);
    assertThatThrownBy(() -> actions.retry(head)).hasMessageContaining("is CANCELLED");
    assertThatThrownBy(() -> actions.cancel(next)).hasMessageContaining("A DONE item cannot");
  }

  @Test
  void withoutHoldGroupTheGroupGoesOnAndARetryJoinsItAgain() {
    long head = signalbox.send("Lenient", "on 0 failUntilGate insert", group("on"));
    await(signalbox.send("Lenient", "on 1 insert", group("on")), Status.DONE);

    journal().openGate("on");
    actions.retry(head);

    await(head, Status.DONE);
    assertThat(journal().effects("on")).containsExactly(1L, 0L);
  }

  @Test
  void aRunningHandlerSeesThatItWasCancelled() {
    long id = signalbox.send("Jobs", "cancel 0 run insert awaitGate");
    Eventually.until(() -> !journal().runs("cancel").isEmpty());

    assertThat(actions.cancel(id).status()).isIn(Status.RUNNING, Status.CANCELLED);
    await(id, Status.CANCELLED);
    assertThat(journal().runs("cancel")).hasSize(1);
    assertThat(journal().effects("cancel")).isEmpty();
  }

  @Test
  void itemsClaimedBehindASlowOneGoBackAndObeyAPause() {
    upTo(100).forEach(n -> signalbox.send("Serial", "warm " + n));
    letRun("Serial");
    queues.pause("Serial");
    long slow = signalbox.send("Serial", "slow 0 run awaitGate");
    List<Long> behind =
        upTo(20).stream().map(n -> signalbox.send("Serial", "behind " + n + " insert")).toList();
    queues.resume("Serial");
    Eventually.until(
        () -> !journal().runs("slow").isEmpty() && queues.figures("Serial").running() == 1);

    queues.pause("Serial");
    journal().openGate("slow");
    await(slow, Status.DONE);
    letRun("Jobs");
    assertThat(journal().effects("behind")).isEmpty();

    queues.resume("Serial");
    await(behind.get(19), Status.DONE);
    assertThat(journal().effects("behind")).isEqualTo(upTo(20));
  }

  @Test
  void aDelayedItemWaitsForItsTime() {
    Instant due = databaseTime().plus(Duration.ofHours(1));
    long id = signalbox.send("Jobs", "later 0", DEFAULTS.withRunAt(due));
    letRun("Jobs");
    assertThat(items.find(id))
        .returns(Status.READY, ItemSummary::status)
        .returns(due, ItemSummary::runAt);

    advanceClock(Duration.ofHours(1));

    assertThat(await(id, Status.DONE).startedAt()).isAfterOrEqualTo(due);
  }

  @Test
  void eachRetryWaitsTwiceAsLongAsTheLast() {
    long id = signalbox.send("Patient", "backoff 0 fail:9");
    for (int attempt = 1; attempt <= 2; attempt++) {
      int ended = attempt;
      Eventually.until(() -> items.find(id).attempts() == ended);
      ItemSummary item = items.find(id);
      Duration wait = Duration.between(item.startedAt(), item.runAt());
      assertThat(wait.toMinutes()).isEqualTo(10L * attempt);
      advanceClock(wait.plusSeconds(1));
    }

    assertThat(await(id, Status.FAILED).error()).contains("failing as asked");
    assertThat(contents.whole(id).stackTrace().toString()).contains("Jobs.failIf");
  }

  @Test
  void nothingStartsOutsideTheWindow() {
    advanceToHour(12);
    long id = signalbox.send("Night", "night 0");
    letRun("Jobs");
    assertThat(items.find(id).status()).isEqualTo(Status.READY);

    advanceToHour(23);

    assertThat(await(id, Status.DONE).startedAt().atOffset(ZoneOffset.UTC).getHour()).isEqualTo(23);
  }

  @Test
  void aKeyOutlivesItsItemsHistoryAndExpiresAWeekAfterTheItem() {
    queues.pause("Lenient");
    long first = signalbox.send("Lenient", "key 1 insert", DEFAULTS.withKey("k"));
    assertThat(signalbox.send("Jobs", "key-elsewhere 1", DEFAULTS.withKey("k")))
        .isNotEqualTo(first);
    advanceClock(Duration.ofDays(30));
    queues.resume("Lenient");
    await(first, Status.DONE);

    advanceClock(Duration.ofDays(6));
    Eventually.holds(
        () -> assertThatThrownBy(() -> items.find(first)).hasMessageContaining("no item"));
    assertThat(signalbox.send("Lenient", "key 2 insert", DEFAULTS.withKey("k"))).isEqualTo(first);

    advanceClock(Duration.ofDays(2));
    Eventually.until(
        () -> signalbox.send("Lenient", "key 3 insert", DEFAULTS.withKey("k")) != first);
    Eventually.holds(() -> assertThat(journal().effects("key")).containsExactly(1L, 3L));
  }

  @Test
  void aKeyInAnOpenTransactionHoldsUpOnlyThoseWhoRepeatIt() throws Exception {
    transaction.begin();
    long first = signalbox.send("Jobs", "open 1", DEFAULTS.withKey("open"));
    var repeated = new CompletableFuture<Long>();
    new Thread(() -> repeated.complete(signalbox.send("Jobs", "open 2", DEFAULTS.withKey("open"))))
        .start();
    Eventually.until(
        () -> journal().db().number("select count(*) from pg_locks where not granted") > 0);
    var other = new CompletableFuture<Long>();
    new Thread(() -> other.complete(signalbox.send("Jobs", "open 3"))).start();

    Eventually.until(other::isDone);
    transaction.commit();

    assertThat(repeated.join()).isEqualTo(first);
  }

  @Test
  void aLargeInputArrivesWhole() {
    String tag = "x".repeat(3_000_000);
    long id = await(signalbox.send("Jobs", tag + " 0"), Status.DONE).id();

    assertThat(contents.whole(id).result().toString().equals('"' + tag + " done\"")).isTrue();
  }

  @Test
  void badInputIsRefusedWithItsCause() {
    assertThatThrownBy(() -> signalbox.send("Jbos", "x"))
        .isInstanceOf(RefusedException.class)
        .hasMessageContainingAll("Jbos", "Jobs");
    assertThatThrownBy(() -> signalbox.send("Jobs", new byte[17 << 20]))
        .hasMessageContaining("limit");
    assertThatThrownBy(() -> signalbox.send("Jobs", "x", group("a\0")))
        .hasMessageContaining("group");
    assertThatThrownBy(() -> signalbox.send("Jobs", "x", DEFAULTS.withPriority(0)))
        .hasMessageContaining("priority");
  }

  private void advanceToHour(int hour) {
    Instant now = databaseTime();
    Instant then =
        now.atOffset(ZoneOffset.UTC).plusDays(1).withHour(hour).withMinute(5).toInstant();
    advanceClock(Duration.between(now, then));
    Eventually.until(() -> node.now().isAfter(then.minusSeconds(60)));
  }
}
