package org.signalbox.rar;

import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.ActiveMQInterruptedException;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.core.client.impl.ClientConsumerInternal;

/** Moves one JMS queue's messages to the engine, a run at a time, on a thread of its own. */
final class Pump {
  private static final Logger LOG = Logger.getLogger(Pump.class.getName());
  private static final Duration PAUSE = Duration.ofMillis(500);

  private final String jmsQueue;
  private final ClientSession session;
  private final ClientConsumerInternal consumer;
  private final Endpoints endpoints;
  private final Runnable onEnd;
  private final Worker worker;
  private volatile boolean ended;

  private Pump(String jmsQueue, ClientSession session, Endpoints endpoints, Runnable onEnd)
      throws ActiveMQException {
    this.jmsQueue = jmsQueue;
    this.session = session;
    this.endpoints = endpoints;
    this.onEnd = onEnd;
    consumer = (ClientConsumerInternal) session.createConsumer(jmsQueue);
    worker = new Worker("pump-" + jmsQueue, this::run);
  }

  /** Starts a pump that owns the session. */
  static Pump start(String jmsQueue, ClientSession session, Endpoints endpoints, Runnable onEnd)
      throws BrokerException {
    try {
      var pump = new Pump(jmsQueue, session, endpoints, onEnd);
      pump.worker.start();
      return pump;
    } catch (ActiveMQException e) {
      Link.close(session);
      throw new BrokerException(
          "JMS queue %s cannot be consumed: %s.".formatted(jmsQueue, e.getMessage()), e);
    }
  }

  /** Asks the pump to end. If the engine is storing a run, that run is still acknowledged. */
  void stop() {
    worker.stop();
  }

  boolean isConsuming() {
    return !worker.isStopping() && !consumer.isClosed();
  }

  boolean hasEnded() {
    return ended;
  }

  void awaitEnd(Duration limit) throws InterruptedException {
    worker.join(limit);
  }

  private void run() {
    try {
      pump();
    } catch (InterruptedException | ActiveMQInterruptedException e) {
      LOG.log(Level.FINE, e, () -> "Stopped consuming " + jmsQueue);
    } finally {
      Link.close(session);
      ended = true;
      onEnd.run();
    }
  }

  private void pump() throws InterruptedException {
    try {
      for (var first = awaitMessage(); first.isPresent(); first = awaitMessage()) {
        deliver(Run.gather(first.get(), consumer));
      }
    } catch (ActiveMQException | JMSException | OutOfMemoryError e) {
      // A closed consumer means an outage, which is reported once for the whole connection.
      Level level = consumer.isClosed() ? Level.FINE : Level.WARNING;
      LOG.log(level, e, () -> "Consuming %s failed, and will start again".formatted(jmsQueue));
      worker.pause(PAUSE);
    }
  }

  /** The next message; empty once the pump is stopped or its consumer is closed. */
  private Optional<ClientMessage> awaitMessage() throws ActiveMQException {
    worker.beginIdle();
    try {
      return Optional.ofNullable(consumer.receive()).filter(message -> !worker.isStopping());
    } finally {
      worker.endIdle();
    }
  }

  private void deliver(Run run) throws ActiveMQException, JMSException, InterruptedException {
    if (run.hasNotice()) {
      endpoints.tell(listener -> listener.onNotice(jmsQueue));
    }
    while (!store(run.fromTheStart())) {
      worker.pause(PAUSE);
      if (worker.isStopping()) {
        return;
      }
    }
    run.acknowledge();
    worker.pause(run.timeToGather());
  }

  private boolean store(List<Message> messages) {
    return messages.isEmpty() || endpoints.ask(listener -> listener.onMessages(jmsQueue, messages));
  }
}
