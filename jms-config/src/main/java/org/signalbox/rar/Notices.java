package org.signalbox.rar;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientProducer;
import org.apache.activemq.artemis.api.core.client.ClientSession;

/** Collects the JMS queues that are owed a notice, and sends to each at most once an interval. */
final class Notices {
  private static final Logger LOG = Logger.getLogger(Notices.class.getName());
  private static final SimpleString MARK = SimpleString.of("signalboxNotice");
  private static final Duration INTERVAL = Duration.ofMillis(20);

  private final Set<String> owed = ConcurrentHashMap.newKeySet();
  private final Semaphore added = new Semaphore(0);

  static boolean isNotice(ClientMessage message) {
    return !message.isDurable() && message.containsProperty(MARK);
  }

  void add(String jmsQueue) {
    if (owed.add(jmsQueue)) {
      added.release();
    }
  }

  /** Sends over this session until the returned worker is stopped. */
  Worker sendOver(ClientSession session) {
    Worker worker = new Sender(session).worker;
    worker.start();
    return worker;
  }

  private final class Sender {
    private final ClientSession session;
    private final Worker worker = new Worker("notices", this::run);

    Sender(ClientSession session) {
      this.session = session;
    }

    private void run() {
      try {
        ClientProducer producer = session.createProducer();
        while (!worker.isStopping()) {
          for (String jmsQueue : awaitOwed()) {
            send(producer, jmsQueue);
          }
          worker.pause(INTERVAL);
        }
      } catch (ActiveMQException | InterruptedException e) {
        LOG.log(Level.FINE, "Stopped sending notices over this connection", e);
      }
    }

    private List<String> awaitOwed() throws InterruptedException {
      worker.beginIdle();
      try {
        added.acquire();
      } finally {
        worker.endIdle();
      }
      added.drainPermits();
      List<String> taken = List.copyOf(owed);
      taken.forEach(owed::remove);
      return taken;
    }

    private void send(ClientProducer producer, String jmsQueue) {
      ClientMessage notice = session.createMessage(false);
      notice.putBooleanProperty(MARK, true).setRoutingType(RoutingType.ANYCAST);
      try {
        producer.send(jmsQueue, notice);
      } catch (ActiveMQException e) {
        LOG.log(Level.FINE, e, () -> "Lost a notice for " + jmsQueue);
      }
    }
  }
}
