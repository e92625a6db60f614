package org.signalbox.engine.join;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.signalbox.SendOptions;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.BatchHandler;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.queue.HandlerContext;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.RunningItem;

/** The event types that joins listen to. */
@ApplicationScoped
public class Joins implements Feature {
  @Inject private Catalog catalog;
  @Inject private JoinKeeper keeper;
  @Inject private Intake intake;
  @Inject private Membership membership;

  public static String destinationName(String eventType) {
    return "join:" + eventType;
  }

  @Override
  public List<? extends Destination> destinations(Configuration configuration) {
    return configuration.joins().stream()
        .collect(Collectors.groupingBy(JoinDefinition::eventType))
        .entrySet()
        .stream()
        .map(joins -> EventType.named(joins.getKey(), new Listeners(joins.getValue())))
        .toList();
  }

  /** Queues a command behind everything that its lane has accepted. Returns its item's id. */
  long send(JoinDefinition join, Command command, Envelope envelope) {
    EventType eventType = (EventType) catalog.destination(destinationName(join.eventType()));
    return intake.accept(eventType.item(command, envelope));
  }

  /** Gives an event type's items to all its joins. */
  private final class Listeners implements BatchHandler {
    private final List<JoinDefinition> joins;

    Listeners(List<JoinDefinition> joins) {
      this.joins = joins;
    }

    @Override
    public List<Payload> handleAll(List<RunningItem> items) {
      joins.forEach(this::requireOneNodeIfInMemory);
      items.stream().filter(item -> item.group().isEmpty()).forEach(this::enterLane);
      keeper.apply(joins, items.stream().filter(item -> item.group().isPresent()).toList());
      return Collections.nCopies(items.size(), Payload.NONE);
    }

    /** A delayed part counts as accepted when it is due. */
    private void enterLane(RunningItem delayed) {
      try (HandlerContext context = HandlerContext.enter(delayed)) {
        SendOptions options = SendOptions.DEFAULTS.withAttributes(delayed.attributes());
        send(
            joins.get(0),
            Command.parse(delayed.selector().orElseThrow()),
            new Envelope(delayed.input(), options));
      }
    }

    private void requireOneNodeIfInMemory(JoinDefinition join) {
      if (join.inMemory() && membership.liveNodes() > 1) {
        throw new IllegalStateException(
            "join.%s.inMemory needs a single node, and there are %d"
                .formatted(join.name(), membership.liveNodes()));
      }
    }
  }
}
