package org.signalbox.server.jms;

import jakarta.jms.JMSException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The broker, as the engine sees it. Only {@link #send} waits for the network or throws. */
public interface Broker {
  /** Consumes exactly these JMS queues from now on, creating those that are missing. */
  void consume(Set<String> jmsQueues);

  /** Sends a notice soon, if it can. Notices for one JMS queue coalesce. */
  void notice(String jmsQueue);

  /**
   * Sends all or none, and returns once they are durable. An {@code InvalidDestinationException} or
   * a {@code JMSSecurityException} means that trying again cannot help.
   */
  void send(String jmsQueue, List<Outgoing> messages) throws JMSException;

  /** Why messages cannot arrive now; empty when every JMS queue has its consumer. */
  Optional<String> problem();
}
