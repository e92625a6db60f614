package org.signalbox.engine.jms;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.InvalidDestinationException;
import jakarta.jms.JMSException;
import jakarta.jms.JMSSecurityException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.Wakeups;
import org.signalbox.engine.worker.Dispatcher;
import org.signalbox.server.jms.Broker;
import org.signalbox.server.jms.Outgoing;

/** Says which JMS queues to consume, and carries wake-ups between nodes as notices. */
@ApplicationScoped
public class BrokerLink implements Feature, Wakeups.Listener {
  private static final String NO_ADAPTER = "The Signalbox resource adapter has not connected";

  @Inject private Catalog catalog;
  @Inject private Wakeups wakeups;
  @Inject private Dispatcher dispatcher;
  @Inject private Membership membership;
  private volatile @Nullable Broker broker;
  private volatile Set<String> consumed = Set.of();
  private volatile Map<String, String> queueOfJmsQueue = Map.of();

  @PostConstruct
  void subscribe() {
    wakeups.subscribe(this);
  }

  @Override
  public synchronized void follow(Configuration configuration) {
    consumed = catalog.jmsQueues();
    queueOfJmsQueue =
        catalog.queues().stream().collect(Collectors.toMap(QueueSpec::jmsQueue, QueueSpec::name));
    consume();
  }

  @Override
  public synchronized void stop() {
    consumed = Set.of();
    consume();
  }

  /** Why messages cannot arrive now. */
  public Optional<String> problem() {
    Broker attached = broker;
    return attached == null ? Optional.of(NO_ADAPTER) : attached.problem();
  }

  /** A node that is alone has already woken the only dispatcher. */
  @Override
  public void onWork(String queue) {
    Broker attached = broker;
    if (attached != null && membership.liveNodes() > 1) {
      catalog
          .queue(queue)
          .map(QueueSpec::jmsQueue)
          .filter(consumed::contains)
          .ifPresent(attached::notice);
    }
  }

  void send(String jmsQueue, List<Outgoing> messages) throws JMSException {
    try {
      Optional.ofNullable(broker)
          .orElseThrow(() -> new JMSException(NO_ADAPTER))
          .send(jmsQueue, messages);
    } catch (InvalidDestinationException | JMSSecurityException e) {
      throw new PermanentFailure("The broker refused the message: " + e.getMessage(), e);
    }
  }

  synchronized void attach(Broker broker) {
    this.broker = broker;
    consume();
  }

  void receiveNotice(String jmsQueue) {
    Optional.ofNullable(queueOfJmsQueue.get(jmsQueue)).ifPresent(dispatcher::onWork);
  }

  private void consume() {
    Optional.ofNullable(broker).ifPresent(attached -> attached.consume(consumed));
  }
}
