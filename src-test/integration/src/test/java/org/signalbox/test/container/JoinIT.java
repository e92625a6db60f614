package org.signalbox.test.container;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.signalbox.SendOptions.DEFAULTS;

import jakarta.annotation.Resource;
import jakarta.inject.Inject;
import jakarta.transaction.UserTransaction;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Test;
import org.signalbox.engine.admin.ItemSummary;
import org.signalbox.engine.join.InstanceState;
import org.signalbox.engine.join.InstanceView;
import org.signalbox.engine.join.JoinAdmin;
import org.signalbox.engine.join.PartView;
import org.signalbox.engine.queue.Status;
import org.signalbox.test.rig.Eventually;

/** Joins, schedules and sending on, with a clock that the tests move. */
class JoinIT extends InContainer {
  @Inject JoinAdmin joins;
  @Resource UserTransaction transaction;

  @Deployment
  static WebArchive deployment() {
    return Micro.deployment(
        """
        signalbox.retention = 3650d
        queue.Parts.method = ~Results.parts
        queue.Text.method = ~Results.text
        queue.Jobs.method = ~Jobs.run

        join.Pair.components = a, b
        join.Pair.timeout = 1h
        join.Pair.to = queue:Parts
        join.Memory.eventType = Pair
        join.Memory.inMemory = true
        join.Memory.count = 2
        join.Memory.to = queue:Text

        join.Timed.components = a, b, c
        join.Timed.timeout = 1h
        join.Timed.to = queue:Parts
        join.Timed.onTimeout = queue:Parts
        join.Timed.onLate = queue:Text

        join.Counted.count = #{attributes.size}
        join.Counted.to = queue:Parts

        queue.First.method = ~Jobs.run
        queue.First.retryDelay = 20ms
        queue.First.to = router:second
        wt.router.1 = second
        second.immediate = true
        second.event.1 = ~Shop.Work
        second.method = ~Results.same
        second.to = join:Counted
        second.to.instance = #{attributes.order}

        schedule.Nightly.cron = 30 2 * * *
        schedule.Nightly.zone = Europe/Paris
        schedule.Nightly.input = nightly
        schedule.Nightly.to = queue:Text
        schedule.Skipping.interval = 1h
        schedule.Skipping.missed = skip
        schedule.Skipping.input = skipping
        schedule.Skipping.to = queue:Text
        """);
  }

  @Test
  void everyJoinOfTheEventTypeFiresWithThePartsInOrderOfName() {
    signalbox.addPart(
        "Pair", "both", "b", "2 < 3", DEFAULTS.withAttribute("same", 1).withAttribute("own", "b"));
    long last =
        signalbox.addPart(
            "Pair", "both", "a", "1", DEFAULTS.withAttribute("same", 1).withAttribute("own", "a"));

    assertThat(awaitResults("Parts", "Instance=both"))
        .containsExactly("[a=1, b=2 < 3] {Instance=both, same=1}");
    assertThat(awaitResults("Text", "Instance=both").get(0))
        .startsWith(
            "<XCSData>\n<ProcessComponent name=\"a\">1</ProcessComponent>\n<ProcessComponent name=\"b\">2 &lt; 3<");
    assertThat(itemsOf("Parts").get(0).parentId()).isEqualTo(last);
  }

  @Test
  void aPartInAnOpenTransactionHoldsUpNothingAndCountsOnlyIfItCommits() throws Exception {
    transaction.begin();
    signalbox.addPart("Pair", "tx", "a", "undone");
    Thread other = new Thread(() -> signalbox.addPart("Pair", "tx", "b", "kept"));
    other.start();
    Eventually.until(
        () ->
            journal().db().number("select count(*) from signalbox.join_part where instance = 'tx'")
                == 1);
    transaction.rollback();
    signalbox.addPart("Pair", "tx", "a", "once", DEFAULTS.withKey("a"));
    signalbox.addPart("Pair", "tx", "a", "twice", DEFAULTS.withKey("a"));

    assertThat(awaitResults("Parts", "Instance=tx"))
        .containsExactly("[a=once, b=kept] {Instance=tx}");
  }

  @Test
  void aTimedOutInstanceStaysVisibleUntilAnOperatorFiresIt() {
    await(signalbox.addPart("Pair", "stuck", "a", "1"), Status.DONE);
    advanceClock(Duration.ofHours(1));
    awaitState("Pair", "stuck", InstanceState.TIMED_OUT);
    assertThat(joins.find("Pair", "stuck").missing()).containsExactly("b");

    await(signalbox.addPart("Pair", "stuck", "b", "late"), Status.DONE);
    assertThat(joins.parts("Pair", "stuck"))
        .extracting(PartView::late)
        .containsExactly(false, true);
    assertThat(results("Parts", "Instance=stuck")).isEmpty();

    joins.fire("Pair", "stuck", "admin");
    assertThat(awaitResults("Parts", "Instance=stuck"))
        .containsExactly("[a=1, b=late] {Instance=stuck}");
    assertThatThrownBy(() -> joins.find("Pair", "stuck")).hasMessageContaining("no instance");
  }

  @Test
  void whatArrivedGoesToOnTimeoutAndALatePartToOnLate() {
    await(signalbox.addPart("Timed", "t", "b", "2"), Status.DONE);
    advanceClock(Duration.ofHours(1));
    assertThat(awaitResults("Parts", "Instance=t,"))
        .containsExactly("[b=2] {Instance=t, Missing=a,c, MissingCount=0}");

    signalbox.addPart("Timed", "t", "a", "1");
    assertThat(awaitResults("Text", "Instance=t}")).containsExactly("1 {Component=a, Instance=t}");

    await(joins.discard("Timed", "t", "admin"), Status.DONE);
    assertThat(joins.list("Timed", Optional.empty(), "s", 10))
        .extracting(InstanceView::instance)
        .doesNotContain("t");
  }

  @Test
  void partsAcceptedInTimeFireHoweverLateTheyAreApplied() {
    await(signalbox.addPart("Timed", "behind", "a", "1"), Status.DONE);
    queues.pause("signalbox.join.Timed");
    signalbox.addPart("Timed", "behind", "b", "2");
    signalbox.addPart("Timed", "behind", "c", "3");
    advanceClock(Duration.ofHours(2));
    Eventually.until(() -> queues.figures("signalbox.join.Timed").ready() > 2);
    queues.resume("signalbox.join.Timed");

    assertThat(awaitResults("Parts", "Instance=behind"))
        .containsExactly("[a=1, b=2, c=3] {Instance=behind}");
  }

  @Test
  void aDelayedPartHoldsUpNoOther() {
    signalbox.addPart(
        "Pair", "delay", "a", "later", DEFAULTS.withRunAt(databaseTime().plusSeconds(600)));
    await(signalbox.addPart("Pair", "delay", "b", "now"), Status.DONE);
    assertThat(joins.find("Pair", "delay").partCount()).isOne();

    advanceClock(Duration.ofMinutes(10));

    assertThat(awaitResults("Parts", "Instance=delay"))
        .containsExactly("[a=later, b=now] {Instance=delay}");
  }

  @Test
  void aPartWithoutItsCountFailsAloneAndNamesTheExpression() {
    queues.pause("signalbox.join.Counted");
    signalbox.addPart("Counted", "bad", "a", "1", DEFAULTS.withAttribute("size", "2"));
    long bad = signalbox.addPart("Counted", "bad", "b", "2");
    signalbox.addPart("Counted", "bad", "c", "3", DEFAULTS.withAttribute("size", "2"));
    queues.resume("signalbox.join.Counted");

    assertThat(await(bad, Status.FAILED).error()).contains("#{attributes.size}");
    assertThat(awaitResults("Parts", "Instance=bad").get(0)).startsWith("[a=1, c=3]");
    assertThatThrownBy(() -> signalbox.addPart("Counted", " ", "a", "1"))
        .hasMessageContaining("instance");
  }

  @Test
  void aResultGoesOnOnceWithItsAttributesAndItsLineage() {
    long first =
        signalbox.send(
            "First",
            "chain 1 fail:2",
            DEFAULTS.withAttribute("order", "o1").withAttribute("size", 1));

    assertThat(awaitResults("Parts", "Instance=o1"))
        .containsExactly("[second=chain done] {EventType=Work, Instance=o1, order=o1, size=1}");
    ItemSummary item = itemsOf("Parts").get(0);
    assertThat(item.rootId()).isEqualTo(first);
    for (String queue : List.of("signalbox.join.Counted", "wt.router.second.1", "First")) {
      item = items.find(item.parentId());
      assertThat(item.queue()).isEqualTo(queue);
    }
  }

  @Test
  void aResultThatCannotGoOnFailsItsItemAndNamesTheExpression() {
    await(signalbox.send("First", "blank 1", DEFAULTS.withAttribute("order", " ")), Status.DONE);

    assertThat(await(itemsOf("wt.router.second.1").get(0).id(), Status.FAILED).error())
        .contains("second.to.instance", "#{attributes.order}", "blank");
  }

  @Test
  void missedTicksFireOnceAndANightWithAClockChangeHasOneTick() {
    advanceTo(databaseTime().plus(Duration.ofDays(1)));
    int skipping = results("Text", "skipping").size();
    for (int change = 0; change < 2; change++) {
      Instant soon = databaseTime().plus(Duration.ofDays(3));
      Instant clocksChange = ZoneId.of("Europe/Paris").getRules().nextTransition(soon).getInstant();
      int before = results("Text", "nightly").size();
      advanceTo(clocksChange.minus(Duration.ofHours(3)));
      assertThat(results("Text", "nightly")).as("all the missed ticks").hasSize(before + 1);

      for (int hour = 0; hour < 5; hour++) {
        advanceTo(databaseTime().plus(Duration.ofMinutes(61)));
      }
      assertThat(results("Text", "nightly")).as("that night").hasSize(before + 2);
    }
    assertThat(results("Text", "skipping")).hasSize(skipping);
  }

  private void advanceTo(Instant time) {
    advanceClock(Duration.between(databaseTime(), time));
    Eventually.until(
        () ->
            journal()
                    .db()
                    .number(
                        "select count(*) from signalbox.alarm where name like 'schedule:%' and due_at > signalbox.now()")
                == 2);
  }

  private void awaitState(String join, String instance, InstanceState state) {
    Eventually.holds(() -> assertThat(joins.find(join, instance).state()).isEqualTo(state));
  }

  private List<String> awaitResults(String queue, String mark) {
    Eventually.until(() -> !results(queue, mark).isEmpty());
    return results(queue, mark);
  }

  /** Those that hold the mark, once the queue has run all that it has. */
  private List<String> results(String queue, String mark) {
    Eventually.until(
        () ->
            journal().db().number("select count(*) from signalbox.item where queue = ?", queue)
                == 0);
    return journal().results(queue).stream().filter(result -> result.contains(mark)).toList();
  }
}
