package org.signalbox.rar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.Set;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.core.server.impl.ActiveMQServerImpl;
import org.junit.jupiter.api.Test;
import org.signalbox.server.Setting;

class OutageTest extends AdapterFixture {
  @Test
  void waitsForAnAbsentBrokerAndSurvivesItsRestart() throws Exception {
    FakeEngine engine = deploy();
    engine.store = run -> false;
    engine.broker().consume(Set.of(QUEUE));
    engine.broker().notice(QUEUE);
    engine.awaitProblem(broker.url() + " cannot be reached");
    broker.start();
    engine.awaitHealthy();
    broker.send(QUEUE, 0, 100);
    await().until(() -> !engine.offered.isEmpty());

    broker.stop();
    engine.awaitProblem("cannot be reached");
    engine.store = run -> true;
    broker.start();

    engine.awaitStored(100);
    engine.awaitHealthy();
    assertThat(engine.storedNumbers()).isEqualTo(numbers(0, 100));
    assertThat(log)
        .map(line -> line.substring(0, line.indexOf(' ')))
        .containsExactly("WARNING", "INFO", "WARNING", "INFO");
  }

  @Test
  void anotherNodeTakesOverFromAFrozenOneInOrder() throws Exception {
    broker.start();
    try (var relay = new FreezingRelay(broker.port)) {
      set(Setting.SIGNALBOX_BROKER_URL, relay.url());
      FakeEngine first = deployConsuming(QUEUE);
      first.store = run -> false;
      broker.send(QUEUE, 0, 1);
      await().until(() -> !first.offered.isEmpty());
      set(Setting.SIGNALBOX_BROKER_URL, broker.url());
      FakeEngine second = deployConsuming(QUEUE);
      broker.send(QUEUE, 1, 5_000);
      assertThat(second.offered).isEmpty();

      relay.freeze();

      await().atMost(Duration.ofSeconds(15)).until(() -> !second.stored.isEmpty());
      second.awaitStored(5_000);
      assertThat(second.storedNumbers()).isEqualTo(numbers(0, 5_000));
    }
  }

  @Test
  void goesOnWithTheOtherBrokerOfAPairThatSharesItsJournal() throws Exception {
    broker.start();
    TestBroker backup = new TestBroker(broker.data);
    set(Setting.SIGNALBOX_BROKER_URL, "(%s,%s)?ha=true".formatted(broker.url(), backup.url()));
    FakeEngine engine = deployConsuming(QUEUE);
    engine.store = run -> false;
    broker.send(QUEUE, 0, 100);
    await().until(() -> !engine.offered.isEmpty());

    broker.stop();
    engine.awaitProblem("cannot be reached");
    engine.store = run -> true;
    broker = backup;
    broker.start();
    broker.send(QUEUE, 100, 200);

    engine.awaitStored(200);
    assertThat(engine.storedNumbers()).isEqualTo(numbers(0, 200));
  }

  @Test
  void createsADeletedQueueAgain() throws Exception {
    broker.start();
    FakeEngine engine = deployConsuming(QUEUE);

    broker.server().destroyQueue(SimpleString.of(QUEUE), null, false, true);

    await().until(() -> broker.queue(QUEUE) != null);
    broker.send(QUEUE, 0, 1);
    engine.awaitStored(1);
  }

  @Test
  void aFullDiskRefusesSendersInsteadOfBlockingThem() throws Exception {
    broker.start();
    deployConsuming(QUEUE);

    ((ActiveMQServerImpl) broker.server()).getMonitor().setMinDiskFree(Long.MAX_VALUE).tick();

    assertThatThrownBy(() -> broker.send(QUEUE, 0, 1)).hasMessageContaining("is full");
  }

  @Test
  void namesARefusedLoginWithoutThePassword() throws Exception {
    broker.start();
    set(Setting.SIGNALBOX_BROKER_URL, broker.url() + "?trustStorePassword=hunter2");
    set(Setting.SIGNALBOX_BROKER_PASSWORD, "hunter2");

    deploy().awaitProblem("refused the login");

    assertThat(log).singleElement().asString().doesNotContain("hunter2");
  }

  @Test
  void namesAMissingOrMalformedUrl() {
    set(Setting.SIGNALBOX_BROKER_URL, "");
    deploy().awaitProblem("SIGNALBOX_BROKER_URL is not set");

    set(Setting.SIGNALBOX_BROKER_URL, "no url");
    deploy().awaitProblem("SIGNALBOX_BROKER_URL is not a URL");
  }
}
