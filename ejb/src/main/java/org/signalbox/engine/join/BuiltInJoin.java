package org.signalbox.engine.join;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.signalbox.SendOptions;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Handler;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.RunningItem;

/** A durable join that another feature uses to gather its own items' results. */
public final class BuiltInJoin implements Handler {
  /** Both methods run in the transaction that applies the parts. */
  public interface Owner {
    /** Parts for the other instances are dropped, so that none opens again after its discard. */
    Set<String> stillWanted(Set<String> instances);

    /** {@code parts} are in the order of their component names. */
    void fired(String instance, Payload parts);
  }

  private static final String COUNT = "Parts";

  private final JoinDefinition join;
  private final JoinKeeper keeper;
  private final Owner owner;
  private final EventType eventType;

  /** The name holds a dot, which no configured name does. */
  public BuiltInJoin(String name, JoinKeeper keeper, Owner owner) {
    this.join = JoinDefinition.builtIn(name, COUNT);
    this.keeper = keeper;
    this.owner = owner;
    this.eventType = EventType.named(name, this);
  }

  public QueueSpec queue() {
    return eventType.queue();
  }

  /** One of an instance's {@code count} parts. */
  public NewItem part(String instance, String component, int count, Payload content) {
    Map<String, String> address = Map.of("instance", instance, "component", component);
    return eventType.prepare(
        new Envelope(content, SendOptions.DEFAULTS.withAttribute(COUNT, count), address, null));
  }

  public NewItem discard(String instance) {
    return eventType.item(
        new Command.Discard(join.name(), instance),
        new Envelope(Payload.NONE, SendOptions.DEFAULTS));
  }

  @Override
  public Payload handle(RunningItem item) {
    return handleAll(List.of(item)).get(0);
  }

  @Override
  public List<Payload> handleAll(List<RunningItem> items) {
    Set<String> wanted =
        owner.stillWanted(
            items.stream().map(item -> command(item).instance()).collect(Collectors.toSet()));
    keeper.apply(
        join,
        items.stream()
            .filter(
                item ->
                    command(item) instanceof Command.Discard
                        || wanted.contains(command(item).instance()))
            .toList(),
        (fired, cause) -> owner.fired(command(cause).instance(), fired.input()));
    return Collections.nCopies(items.size(), Payload.NONE);
  }

  private static Command.OnInstance command(RunningItem item) {
    return (Command.OnInstance) Command.parse(item.selector().orElseThrow());
  }
}
