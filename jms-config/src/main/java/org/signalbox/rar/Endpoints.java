package org.signalbox.rar;

import jakarta.resource.spi.UnavailableException;
import jakarta.resource.spi.endpoint.MessageEndpoint;
import jakarta.resource.spi.endpoint.MessageEndpointFactory;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.signalbox.server.jms.BrokerListener;

/** Calls the message-driven bean, holding one of the container's few endpoints only meanwhile. */
final class Endpoints {
  private static final Logger LOG = Logger.getLogger(Endpoints.class.getName());

  /** Payara refuses more than 32 endpoints for a bean, unless told otherwise. */
  private static final int CONCURRENT_CALLS = 16;

  private final MessageEndpointFactory factory;
  private final Semaphore calls = new Semaphore(CONCURRENT_CALLS, true);

  Endpoints(MessageEndpointFactory factory) {
    this.factory = factory;
  }

  /** Says whether the call returned normally. */
  boolean tell(Consumer<BrokerListener> call) {
    return ask(
        listener -> {
          call.accept(listener);
          return true;
        });
  }

  /** The bean's answer; false if it threw or the container is not ready. */
  boolean ask(Predicate<BrokerListener> call) {
    calls.acquireUninterruptibly();
    try {
      MessageEndpoint endpoint = factory.createEndpoint(null);
      try {
        return call.test((BrokerListener) endpoint);
      } finally {
        endpoint.release();
      }
    } catch (UnavailableException | RuntimeException e) {
      // The container has already warned of whatever the bean threw.
      LOG.log(Level.FINE, "The engine did not take a call", e);
      return false;
    } finally {
      calls.release();
    }
  }
}
