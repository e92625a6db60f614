package org.signalbox.rar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.resource.spi.UnavailableException;
import jakarta.resource.spi.endpoint.MessageEndpoint;
import jakarta.resource.spi.endpoint.MessageEndpointFactory;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import javax.transaction.xa.XAResource;
import org.signalbox.server.jms.Broker;
import org.signalbox.server.jms.BrokerListener;

/** Stands in for the container and the engine's bean. Like a container, it is not ready at once. */
final class FakeEngine implements MessageEndpointFactory, MessageEndpoint, BrokerListener {
  interface Store {
    boolean accepts(List<Message> run) throws Exception;
  }

  final List<List<Message>> offered = new CopyOnWriteArrayList<>();
  final List<Message> stored = new CopyOnWriteArrayList<>();
  final List<String> notices = new CopyOnWriteArrayList<>();
  volatile Store store = run -> true;
  private final AtomicInteger endpointRequests = new AtomicInteger();
  private final CompletableFuture<Broker> broker =
      new CompletableFuture<Broker>().orTimeout(30, TimeUnit.SECONDS);

  Broker broker() {
    return broker.join();
  }

  void consume(String... jmsQueues) {
    broker().consume(Set.of(jmsQueues));
    awaitHealthy();
  }

  void awaitHealthy() {
    await().untilAsserted(() -> assertThat(broker().problem()).isEmpty());
  }

  void awaitProblem(String words) {
    await().untilAsserted(() -> assertThat(broker().problem().orElse("")).contains(words));
  }

  void awaitStored(int count) {
    await().until(stored::size, size -> size >= count);
  }

  List<Integer> storedNumbers() throws JMSException {
    List<Integer> numbers = new ArrayList<>();
    for (Message message : stored) {
      numbers.add(Integer.valueOf(message.getBody(String.class)));
    }
    return numbers;
  }

  @Override
  public void onBroker(Broker broker) {
    this.broker.complete(broker);
  }

  @Override
  public void onNotice(String jmsQueue) {
    notices.add(jmsQueue);
  }

  @Override
  public boolean onMessages(String jmsQueue, List<Message> run) {
    offered.add(run);
    try {
      return store.accepts(run) && stored.addAll(run);
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public MessageEndpoint createEndpoint(XAResource resource) throws UnavailableException {
    if (endpointRequests.getAndIncrement() == 0) {
      throw new UnavailableException("Still deploying");
    }
    return this;
  }

  @Override
  public MessageEndpoint createEndpoint(XAResource resource, long timeout)
      throws UnavailableException {
    return createEndpoint(resource);
  }

  @Override
  public boolean isDeliveryTransacted(Method method) {
    return false;
  }

  @Override
  public String getActivationName() {
    return "engine";
  }

  @Override
  public Class<?> getEndpointClass() {
    return FakeEngine.class;
  }

  @Override
  public void beforeDelivery(Method method) {}

  @Override
  public void afterDelivery() {}

  @Override
  public void release() {}
}
