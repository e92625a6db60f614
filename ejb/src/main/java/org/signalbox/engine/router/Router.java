package org.signalbox.engine.router;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.signalbox.engine.config.RouterDefinition;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Handler;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;

/** One router: which events it takes, and which of its queues gets each. */
final class Router implements Destination {
  private final RouterDefinition definition;
  private final Routes routes;
  private final WireEvents wire;
  private final List<QueueSpec> queues;
  private final AtomicLong rounds = new AtomicLong();

  /** Queues that exist in the database beyond the configured number are drained, but not filled. */
  Router(
      RouterDefinition definition,
      Routes routes,
      Handler handler,
      WireEvents wire,
      Set<String> storedQueues) {
    this.definition = definition;
    this.routes = routes;
    this.wire = wire;
    this.queues =
        IntStream.iterate(
                1, n -> n <= definition.queues() || storedQueues.contains(queueName(n)), n -> n + 1)
            .mapToObj(this::queueName)
            .map(queue -> new QueueSpec(queue, name(), queue, definition.settings(), handler))
            .toList();
  }

  RouterDefinition definition() {
    return definition;
  }

  @Override
  public String name() {
    return Routers.destinationName(definition.name());
  }

  @Override
  public List<QueueSpec> queues() {
    return queues;
  }

  @Override
  public Set<String> jmsQueues() {
    Set<String> names = new HashSet<>(Set.of(sendersQueue()));
    queues.forEach(queue -> names.add(queue.jmsQueue()));
    return names;
  }

  @Override
  public Set<String> addressNames() {
    return Routers.ADDRESS_NAMES;
  }

  @Override
  public NewItem prepare(Envelope envelope) {
    return wire.route(envelope, List.of(this)).get(0);
  }

  /** Whether the classes match, whatever a condition may say. */
  boolean mayTake(Subject subject) {
    return routes.cover(subject);
  }

  /** The item for an event, if this router takes it. */
  Optional<NewItem> take(Occurrence event) {
    return routes
        .match(event.subject(), event.target(), event.envelope().options().attributes())
        .map(method -> itemFor(event));
  }

  private NewItem itemFor(Occurrence event) {
    String group = event.envelope().options().group();
    long spread = group == null ? rounds.getAndIncrement() : group.hashCode();
    NewItem item =
        new NewItem(queues.get(Math.floorMod(spread, definition.queues())), event.envelope())
            .selector(event.subject().selector(), event.args());
    return definition.immediate() ? item : item.toDo();
  }

  private String sendersQueue() {
    return "wt.router." + definition.name();
  }

  private String queueName(int number) {
    return sendersQueue() + "." + number;
  }
}
