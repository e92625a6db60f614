package org.signalbox.rar;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import jakarta.jms.JMSException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.signalbox.server.jms.Broker;
import org.signalbox.server.jms.Outgoing;

/** One bean's use of the broker: a thread that stays connected and keeps the wanted pumps going. */
final class Activation implements Broker {
  private static final Logger LOG = Logger.getLogger(Activation.class.getName());
  private static final Duration FIRST_RETRY = Duration.ofMillis(100);
  private static final Duration LAST_RETRY = Duration.ofSeconds(3);
  private static final Duration STOP_LIMIT = Duration.ofSeconds(30);

  private final Endpoints endpoints;
  private final Account account;
  private final Health health;
  private final Pumps pumps;
  private final Notices notices = new Notices();
  private final Semaphore changes = new Semaphore(0);
  private final Worker worker = new Worker("broker", this::run);
  private volatile Set<String> wanted = Set.of();
  private volatile Optional<Courier> courier = Optional.empty();
  private Duration retry = FIRST_RETRY;

  private Activation(Endpoints endpoints, Account account) {
    this.endpoints = endpoints;
    this.account = account;
    health = new Health(account);
    pumps = new Pumps(endpoints, health, changes::release);
  }

  static Activation start(Endpoints endpoints, Account account) {
    var activation = new Activation(endpoints, account);
    activation.worker.start();
    return activation;
  }

  /** Returns once the runs in progress are finished and acknowledged. */
  void stop() {
    worker.stop();
    changes.release();
    try {
      if (!worker.join(STOP_LIMIT)) {
        LOG.warning("Stopped waiting for messages to be stored. The broker will redeliver them.");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void consume(Set<String> jmsQueues) {
    wanted = Set.copyOf(jmsQueues);
    changes.release();
  }

  @Override
  public void notice(String jmsQueue) {
    notices.add(jmsQueue);
  }

  @Override
  public void send(String jmsQueue, List<Outgoing> messages) throws JMSException {
    courier
        .orElseThrow(() -> new JMSException("The broker has not been reached yet."))
        .send(jmsQueue, messages);
  }

  @Override
  public Optional<String> problem() {
    if (worker.isStopping()) {
      return Optional.of("The broker adapter is stopped.");
    }
    return health
        .problem()
        .or(
            () ->
                wanted.stream()
                    .filter(jmsQueue -> !pumps.isConsuming(jmsQueue))
                    .findAny()
                    .map("JMS queue %s has no consumer yet."::formatted));
  }

  private void run() {
    try {
      while (!worker.isStopping() && !endpoints.tell(listener -> listener.onBroker(this))) {
        worker.pause(nextRetry());
      }
      while (!worker.isStopping()) {
        connectAndServe();
        worker.pause(nextRetry());
      }
    } catch (InterruptedException e) {
      LOG.log(Level.WARNING, "The broker adapter was interrupted, and has stopped", e);
      worker.stop();
    }
  }

  private void connectAndServe() throws InterruptedException {
    try (Link link = Link.open(account, changes::release)) {
      courier = Optional.of(new Courier(link.newTransactedSession()));
      Worker sender = notices.sendOver(link.newSession());
      try {
        serve(link);
        pumps.drain(STOP_LIMIT);
      } finally {
        pumps.stopAllBut(Set.of());
        sender.stop();
      }
    } catch (BrokerException e) {
      health.failed(e);
    } catch (RuntimeException e) {
      health.failed(new BrokerException("The broker client failed: " + e, e));
    }
  }

  /** Returns on a stop, and throws when the connection is lost. */
  private void serve(Link link) throws BrokerException, InterruptedException {
    while (!worker.isStopping()) {
      link.checkOpen();
      try {
        pumps.match(wanted, link);
        health.working();
        retry = FIRST_RETRY;
        changes.acquire();
      } catch (BrokerException e) {
        link.checkOpen();
        health.failed(e);
        changes.tryAcquire(nextRetry().toMillis(), MILLISECONDS);
      }
      changes.drainPermits();
    }
  }

  private Duration nextRetry() {
    Duration now = retry;
    Duration doubled = now.multipliedBy(2);
    retry = doubled.compareTo(LAST_RETRY) < 0 ? doubled : LAST_RETRY;
    return now;
  }
}
