package org.signalbox.engine.join;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.signalbox.SendOptions;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.BatchHandler;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.Portions;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.RunningItem;

/** A durable join that another feature uses to gather its own items' results. */
public final class BuiltInJoin implements BatchHandler {
  /** Both methods run in the transaction that applies the parts. */
  public interface Owner {
    /** Parts for the other instances are dropped, so that none opens again after its discard. */
    Set<String> stillWanted(Set<String> instances);

    void fired(List<Fired> instances);
  }

  /** {@code parts} are in the order of their component names. */
  public record Fired(String instance, Payload parts) {}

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
  public List<Payload> handleAll(List<RunningItem> items) {
    Set<String> wanted =
        owner.stillWanted(
            items.stream().map(item -> command(item).instance()).collect(Collectors.toSet()));
    Portions<Fired> fired =
        new Portions<>(instance -> instance.parts().bytes().length, owner::fired);
    keeper.apply(
        join,
        items.stream()
            .filter(
                item ->
                    command(item) instanceof Command.Discard
                        || wanted.contains(command(item).instance()))
            .toList(),
        (work, cause) -> fired.add(new Fired(command(cause).instance(), work.input())));
    fired.flush();
    return Collections.nCopies(items.size(), Payload.NONE);
  }

  private static Command.OnInstance command(RunningItem item) {
    return (Command.OnInstance) Command.parse(item.selector().orElseThrow());
  }
}
