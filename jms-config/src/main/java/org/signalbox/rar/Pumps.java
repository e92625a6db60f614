package org.signalbox.rar;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * At most one pump for each JMS queue. A stopped pump keeps its place until its last run is over,
 * even across a reconnection, so that two runs of one queue never overlap.
 */
final class Pumps {
  private final Map<String, Pump> byQueue = new ConcurrentHashMap<>();
  private final Endpoints endpoints;
  private final Health health;
  private final Runnable onEnd;

  Pumps(Endpoints endpoints, Health health, Runnable onEnd) {
    this.endpoints = endpoints;
    this.health = health;
    this.onEnd = onEnd;
  }

  /** Stops the unwanted pumps and starts the missing ones. */
  void match(Set<String> wanted, Link link) throws BrokerException {
    stopAllBut(wanted);
    byQueue.values().removeIf(Pump::hasEnded);
    List<String> missing = wanted.stream().filter(name -> !byQueue.containsKey(name)).toList();
    if (!missing.isEmpty()) {
      start(missing, link);
    }
  }

  boolean isConsuming(String jmsQueue) {
    Pump pump = byQueue.get(jmsQueue);
    return pump != null && pump.isConsuming();
  }

  void stopAllBut(Set<String> wanted) {
    byQueue.forEach(
        (jmsQueue, pump) -> {
          if (!wanted.contains(jmsQueue)) {
            pump.stop();
          }
        });
  }

  /** Stops every pump, and waits for the runs in progress. */
  void drain(Duration limit) throws InterruptedException {
    stopAllBut(Set.of());
    Instant deadline = Instant.now().plus(limit);
    for (Pump pump : byQueue.values()) {
      pump.awaitEnd(Duration.between(Instant.now(), deadline));
    }
  }

  /** A queue that fails does not hold up the rest. */
  private void start(List<String> jmsQueues, Link link) throws BrokerException {
    List<BrokerException> failures = new ArrayList<>();
    try (var setup = new QueueSetup(link.newSession(), health)) {
      for (String jmsQueue : jmsQueues) {
        link.checkOpen();
        try {
          setup.prepare(jmsQueue);
          byQueue.put(jmsQueue, Pump.start(jmsQueue, link.newSession(), endpoints, onEnd));
        } catch (BrokerException e) {
          failures.add(e);
        }
      }
    }
    if (!failures.isEmpty()) {
      throw failures.get(0);
    }
  }
}
