package org.signalbox.server.jms;

import java.util.Optional;
import java.util.Set;

/** The broker, as the engine sees it. No method waits for the network or throws in an outage. */
public interface Broker {
  /** Consumes exactly these JMS queues from now on, creating those that are missing. */
  void consume(Set<String> jmsQueues);

  /** Sends a notice soon, if it can. Notices for one JMS queue coalesce. */
  void notice(String jmsQueue);

  /** Why messages cannot arrive now; empty when every JMS queue has its consumer. */
  Optional<String> problem();
}
