package org.signalbox.rar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.util.Set;
import org.apache.activemq.artemis.api.core.ActiveMQDisconnectedException;
import org.apache.activemq.artemis.core.config.Configuration;
import org.apache.activemq.artemis.core.security.Role;
import org.apache.activemq.artemis.core.settings.impl.AddressFullMessagePolicy;
import org.apache.activemq.artemis.core.settings.impl.AddressSettings;
import org.junit.jupiter.api.Test;

/** A broker that was not configured for Signalbox. */
class ExternalBrokerTest extends AdapterFixture {
  @Test
  void correctsSettingsThatWouldLoseOrReorderMessages() throws Exception {
    broker.start(ExternalBrokerTest::lossy);
    broker.send(QUEUE, 0, 10);
    FakeEngine engine = deploy();
    engine.store = run -> false;
    engine.consume(QUEUE);
    await().until(() -> !engine.offered.isEmpty());
    assertThat(log).isEmpty();

    for (var connection : broker.server().getRemotingService().getConnections()) {
      connection.fail(new ActiveMQDisconnectedException());
    }
    await().until(() -> log.size() == 2);
    engine.store = run -> true;

    engine.awaitStored(10);
    assertThat(engine.storedNumbers()).isEqualTo(numbers(0, 10));
    assertThat(broker.queue(QUEUE).isExclusive()).isTrue();
    AddressSettings settings = broker.server().getAddressSettingsRepository().getMatch(QUEUE);
    assertThat(settings.getRedeliveryDelay()).isZero();
    assertThat(settings.getAddressFullMessagePolicy()).isEqualTo(AddressFullMessagePolicy.PAGE);
    assertThatThrownBy(() -> broker.send("wt.router.order", 0, 1))
        .hasMessageContaining("There is no queue");
  }

  @Test
  void warnsWithTheFixWhenItMayNotManage() throws Exception {
    broker.start(configuration -> deny(lossy(configuration), "activemq.management.#"));
    broker.send(QUEUE, 0, 1);

    deployConsuming(QUEUE).awaitStored(1);

    assertThat(log)
        .satisfiesExactly(
            line -> assertThat(line).contains("max-delivery-attempts to -1"),
            line -> assertThat(line).contains(QUEUE, "exclusive=true"));
  }

  @Test
  void aForbiddenQueueIsAProblemButTheOthersRun() throws Exception {
    broker.start(configuration -> deny(configuration, "ERP.#"));
    FakeEngine engine = deploy();

    engine.broker().consume(Set.of("ERP.ORDERS", QUEUE));

    engine.awaitProblem("JMS queue ERP.ORDERS cannot be created");
    broker.send(QUEUE, 0, 1);
    engine.awaitStored(1);
  }

  private static Configuration lossy(Configuration configuration) {
    return configuration
        .clearAddressSettings()
        .addAddressSetting(
            "#",
            new AddressSettings()
                .setMaxDeliveryAttempts(1)
                .setRedeliveryDelay(1_000)
                .setAddressFullMessagePolicy(AddressFullMessagePolicy.DROP));
  }

  private static void deny(Configuration configuration, String match) {
    var nothing =
        new Role(
            "admin", false, false, false, false, false, false, false, false, false, false, false,
            false);
    configuration.putSecurityRoles(match, Set.of(nothing));
  }
}
