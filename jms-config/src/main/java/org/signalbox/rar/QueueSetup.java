package org.signalbox.rar;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.ActiveMQQueueExistsException;
import org.apache.activemq.artemis.api.core.QueueConfiguration;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.client.ClientSession.QueueQuery;
import org.apache.activemq.artemis.json.JsonObject;
import org.apache.activemq.artemis.utils.JsonLoader;

/**
 * Creates JMS queues, and corrects the settings under which a broker would lose or reorder their
 * messages. Where it may not, it warns and names the fix.
 */
final class QueueSetup implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(QueueSetup.class.getName());

  /** A JMS client that finds no queue tries the name again behind "jms.queue.". */
  private static final List<String> OWN_ADDRESSES =
      List.of("wt.router.#", "signalbox.#", "jms.queue.wt.router.#", "jms.queue.signalbox.#");

  private static final JsonObject REFUSE_MISTYPED =
      JsonLoader.createObjectBuilder()
          .add("autoCreateQueues", false)
          .add("autoCreateAddresses", false)
          .build();

  private final ClientSession session;
  private final Health health;
  private Optional<Management> management = Optional.empty();

  QueueSetup(ClientSession session, Health health) {
    this.health = health;
    this.session = session;
    try {
      var broker = new Management(session);
      management = Optional.of(broker);
      for (String match : OWN_ADDRESSES) {
        broker.change(match, broker.settingsOf(match), REFUSE_MISTYPED);
      }
    } catch (Exception e) {
      giveUpManaging(e);
    }
  }

  void prepare(String jmsQueue) throws BrokerException {
    try {
      QueueQuery found = query(jmsQueue);
      QueueQuery queue = found.isExists() ? found : create(jmsQueue);
      if (management.isPresent()) {
        correct(management.get(), queue);
      }
      new QueueRisks(query(jmsQueue)).warnings().forEach(health::warnOnce);
    } catch (ActiveMQException e) {
      throw new BrokerException(
          "JMS queue %s cannot be created: %s.".formatted(jmsQueue, e.getMessage()), e);
    }
  }

  @Override
  public void close() {
    management.ifPresent(Management::close);
    Link.close(session);
  }

  private QueueQuery query(String jmsQueue) throws ActiveMQException {
    return session.queueQuery(SimpleString.of(jmsQueue));
  }

  private QueueQuery create(String jmsQueue) throws ActiveMQException {
    SimpleString name = SimpleString.of(jmsQueue);
    try {
      session.createAddress(name, RoutingType.ANYCAST, false);
      session.createQueue(
          safe(name)
              .setRoutingType(RoutingType.ANYCAST)
              .setDurable(true)
              .setAutoDelete(false)
              .setLastValue(false));
    } catch (ActiveMQQueueExistsException e) {
      LOG.log(Level.FINE, e, () -> "Another node has just created " + jmsQueue);
    }
    return query(jmsQueue);
  }

  private static QueueConfiguration safe(SimpleString name) {
    return QueueConfiguration.of(name)
        .setExclusive(true)
        .setPurgeOnNoConsumers(false)
        .setRingSize(-1L);
  }

  private void correct(Management broker, QueueQuery queue) {
    try {
      String address = queue.getAddress().toString();
      JsonObject settings = broker.settingsOf(address);
      broker.change(address, settings, corrections(settings));
      if (new QueueRisks(queue).canBeCorrected()) {
        broker.update(safe(queue.getName()).setFilterString(queue.getFilterString()));
      }
    } catch (Exception e) {
      giveUpManaging(e);
    }
  }

  private static JsonObject corrections(JsonObject settings) {
    var changes = JsonLoader.createObjectBuilder().add("maxDeliveryAttempts", -1);
    if (settings.getInt("redeliveryDelay", 0) != 0) {
      changes.add("redeliveryDelay", 0); // Later messages would overtake a delayed one.
    }
    Map.of(
            "addressFullMessagePolicy",
            "PAGE",
            "pageFullMessagePolicy",
            "FAIL",
            "diskFullMessagePolicy",
            "FAIL")
        .forEach(
            (policy, instead) -> {
              if (settings.getString(policy, "").equals("DROP")) {
                changes.add(policy, instead);
              }
            });
    return changes.build();
  }

  private void giveUpManaging(Exception cause) {
    LOG.log(Level.FINE, "The broker cannot be managed", cause);
    management.ifPresent(Management::close);
    management = Optional.empty();
    if (!session.isClosed()) {
      health.warnOnce(
          "The broker's settings cannot be checked, and its defaults can lose messages. Give"
              + " SIGNALBOX_BROKER_USER every permission on activemq.management.#, or set"
              + " max-delivery-attempts to -1 for Signalbox's addresses, with no redelivery-delay,"
              + " DROP policy or auto-creation.");
    }
  }
}
