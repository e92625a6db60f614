package org.signalbox.rar;

import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.signalbox.server.Setting;

/** An adapter, a broker that is yet to be started, and the log of the broker's health. */
abstract class AdapterFixture {
  static final String QUEUE = "wt.router.orders";
  private static final Logger HEALTH_LOG = Logger.getLogger(Health.class.getName());

  final BrokerAdapter adapter = new BrokerAdapter();
  final List<String> log = new CopyOnWriteArrayList<>();
  TestBroker broker;

  @BeforeEach
  void prepare(@TempDir Path data) throws Exception {
    Awaitility.setDefaultPollInterval(Duration.ofMillis(10));
    Awaitility.setDefaultTimeout(Duration.ofSeconds(30));
    HEALTH_LOG.setFilter(entry -> log.add(entry.getLevel() + " " + entry.getMessage()));
    broker = new TestBroker(data);
    set(Setting.SIGNALBOX_BROKER_URL, broker.url());
    set(Setting.SIGNALBOX_BROKER_USER, TestBroker.USER);
    set(Setting.SIGNALBOX_BROKER_PASSWORD, TestBroker.PASSWORD);
  }

  @AfterEach
  void stop() throws Exception {
    adapter.stop();
    broker.stop();
  }

  static void set(Setting setting, String value) {
    System.setProperty(setting.name(), value);
  }

  static List<Integer> numbers(int first, int end) {
    return IntStream.range(first, end).boxed().toList();
  }

  FakeEngine deploy() {
    var engine = new FakeEngine();
    adapter.endpointActivation(engine, new BrokerActivationSpec());
    return engine;
  }

  FakeEngine deployConsuming(String... jmsQueues) {
    FakeEngine engine = deploy();
    engine.consume(jmsQueues);
    return engine;
  }

  void awaitAllAcknowledged() {
    await().until(() -> broker.queue(QUEUE).getMessageCount() == 0);
  }
}
