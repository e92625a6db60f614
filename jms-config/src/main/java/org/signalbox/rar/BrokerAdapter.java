package org.signalbox.rar;

import jakarta.resource.spi.ActivationSpec;
import jakarta.resource.spi.BootstrapContext;
import jakarta.resource.spi.ResourceAdapter;
import jakarta.resource.spi.endpoint.MessageEndpointFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.transaction.xa.XAResource;

/** The resource adapter: gives each deployed message-driven bean a broker connection of its own. */
public final class BrokerAdapter implements ResourceAdapter {
  private final Map<MessageEndpointFactory, Activation> activations = new ConcurrentHashMap<>();

  @Override
  public void start(BootstrapContext context) {}

  @Override
  public void endpointActivation(MessageEndpointFactory factory, ActivationSpec spec) {
    activations.put(factory, Activation.start(new Endpoints(factory), Account.fromSettings()));
  }

  @Override
  public void endpointDeactivation(MessageEndpointFactory factory, ActivationSpec spec) {
    deactivate(factory);
  }

  @Override
  public void stop() {
    List.copyOf(activations.keySet()).forEach(this::deactivate);
  }

  @Override
  public XAResource[] getXAResources(ActivationSpec[] specs) {
    return new XAResource[0];
  }

  private void deactivate(MessageEndpointFactory factory) {
    Activation activation = activations.remove(factory);
    if (activation != null) {
      activation.stop();
    }
  }
}
