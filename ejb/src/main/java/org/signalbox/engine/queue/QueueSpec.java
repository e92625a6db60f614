package org.signalbox.engine.queue;

import org.signalbox.engine.config.QueueSettings;

/**
 * A queue that this node runs.
 *
 * @param destination the name of the {@link Destination} that it belongs to
 * @param jmsQueue the JMS queue that carries its notices
 */
public record QueueSpec(
    String name, String destination, String jmsQueue, QueueSettings settings, Handler handler) {
  QueueSpec withThreads(int threads) {
    return new QueueSpec(name, destination, jmsQueue, settings.withThreads(threads), handler);
  }
}
