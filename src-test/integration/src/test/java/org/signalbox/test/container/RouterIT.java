package org.signalbox.test.container;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.annotation.Resource;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.transaction.UserTransaction;
import java.io.Serializable;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Test;
import org.signalbox.RoutingEvent;
import org.signalbox.SendOptions;
import org.signalbox.engine.queue.Status;
import org.signalbox.engine.router.JavaEvents;
import org.signalbox.test.app.Shop;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.TestApp;

/** Events fired from Java. */
class RouterIT extends InContainer {
  @Inject Event<RoutingEvent> events;
  @Inject JavaEvents counters;
  @Resource UserTransaction transaction;

  @Deployment
  static WebArchive deployment() {
    return Micro.deployment(TestApp.routers());
  }

  @Test
  void aHandlerGetsTheTargetTheArgumentsAndTheType() {
    dispatch(new Shop.Placed("NEW", new Shop.Order(7), new Serializable[] {"gift", 2}));

    assertThat(newestResult("orders")).isEqualTo("\"NEW order 7 [gift, 2]\"");
  }

  @Test
  void everyMatchingRouterGetsTheEventAndPicksItsNearestMethod() {
    int audited = itemsOf("wt.router.audit.1").size();
    events.fire(new Shop.PlacedOnline(new Shop.RushOrder(500)));
    assertThat(newestResult("orders")).isEqualTo("\"rush 500\"");
    assertThat(newestResult("audit")).isEqualTo("500");

    events.fire(new Shop.PlacedOnline(new Shop.Order(5)));
    assertThat(newestResult("orders")).isEqualTo("\"ONLINE order 5 []\"");
    assertThat(itemsOf("wt.router.audit.1")).hasSize(audited + 1);
  }

  @Test
  void anObserverVetoesByThrowing() {
    int before = itemsOf("wt.router.orders.1").size();

    assertThatThrownBy(() -> dispatch(new Shop.Placed("FRAUD", "x", null)))
        .isInstanceOf(SecurityException.class);
    assertThat(itemsOf("wt.router.orders.1")).hasSize(before);
  }

  @Test
  void anEventThatNoRouterTakesIsCounted() {
    long before = counters.unrouted();

    dispatch(new RoutingEvent("STRAY", new Object[] {new Object()}));

    assertThat(counters.unrouted()).isEqualTo(before + 1);
  }

  @Test
  void anEventSharesTheFateOfItsEmittersTransaction() throws Exception {
    transaction.begin();
    events.fire(work("fate 1 insert", "fate"));
    transaction.rollback();
    transaction.begin();
    events.fire(work("fate 2 insert", "fate"));
    transaction.commit();

    Eventually.holds(() -> assertThat(journal().effects("fate")).containsExactly(2L));
  }

  @Test
  void anAsynchronousCdiEventIsRoutedToo() {
    events.fireAsync(new Shop.Work("async 1 insert")).toCompletableFuture().join();

    Eventually.holds(() -> assertThat(journal().effects("async")).containsExactly(1L));
  }

  @Test
  void itemsGoRoundTheQueuesButAGroupStaysOnOne() {
    upTo(30).forEach(n -> events.fire(new Shop.Work("round " + n + " run")));
    upTo(30).forEach(n -> events.fire(work("stay " + n + " run", "customer")));
    Eventually.until(() -> journal().endedRuns("round") + journal().endedRuns("stay") == 60);

    String perQueue = "select count(*) from run where tag = ? group by queue";
    assertThat(journal().db().numbers(perQueue, "round")).containsExactly(10L, 10L, 10L);
    assertThat(journal().db().numbers(perQueue, "stay")).containsExactly(30L);
    assertThat(journal().runs("stay")).isEqualTo(upTo(30));
  }

  @Test
  void aToDoListWaitsForItsIntervalOrForAnOperator() {
    events.fire(new Shop.Chore("timer 1 insert"));
    long id = itemsOf("wt.router.hourly.1").get(0).id();
    letRun("Jobs");
    assertThat(items.find(id).status()).isEqualTo(Status.TODO);
    advanceClock(Duration.ofHours(1));
    await(id, Status.DONE);

    events.fire(new Shop.Chore("timer 2 insert"));
    assertThat(signalbox.processToDoList("hourly")).isOne();
    Eventually.holds(() -> assertThat(journal().effects("timer")).containsExactly(1L, 2L));
  }

  @Test
  void aCronReleasesTheListAtItsLocalTime() {
    ZonedDateTime now = databaseTime().atZone(ZoneId.of("Europe/Paris"));
    ZonedDateTime evening = now.plusDays(1).withHour(23).withMinute(0);
    advanceClock(Duration.between(now, evening));
    Eventually.until(
        () ->
            journal()
                    .db()
                    .number(
                        "select count(*) from signalbox.alarm where due_at > signalbox.now() and name in ('router:nightly', 'router:hourly')")
                == 2);
    Shop.Chore chore = new Shop.Chore("cron 1");
    chore.setOptions(SendOptions.DEFAULTS.withAttribute("nightly", true));
    events.fire(chore);
    long id = itemsOf("wt.router.nightly.1").get(0).id();

    advanceClock(Duration.ofHours(2));
    await(itemsOf("wt.router.hourly.1").get(0).id(), Status.DONE);
    assertThat(items.find(id).status()).isEqualTo(Status.TODO);
    advanceClock(Duration.ofHours(3));
    await(id, Status.DONE);
  }

  private void dispatch(RoutingEvent event) {
    signalbox.dispatchVetoableEvent(event, event.getEventKey());
  }

  private static Shop.Work work(String script, String group) {
    Shop.Work event = new Shop.Work(script);
    event.setOptions(group(group));
    return event;
  }

  private String newestResult(String router) {
    long id = await(itemsOf("wt.router." + router + ".1").get(0).id(), Status.DONE).id();
    return contents.whole(id).result().toString();
  }
}
