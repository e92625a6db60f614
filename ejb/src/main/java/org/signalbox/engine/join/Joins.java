package org.signalbox.engine.join;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.signalbox.SendOptions;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.queue.Handler;
import org.signalbox.engine.queue.HandlerContext;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.RunningItem;

/** The event types that joins listen to. */
@ApplicationScoped
public class Joins implements Feature {
  @Inject private Application application;
  @Inject private JoinKeeper keeper;
  @Inject private Intake intake;
  @Inject private Membership membership;
  private final Map<String, EventType> eventTypes = new TreeMap<>();

  @PostConstruct
  void create() {
    application.configuration().joins().stream()
        .collect(Collectors.groupingBy(JoinDefinition::eventType))
        .forEach(
            (name, joins) -> eventTypes.put(name, EventType.named(name, new Listeners(joins))));
  }

  public static String destinationName(String eventType) {
    return "join:" + eventType;
  }

  @Override
  public List<? extends Destination> destinations() {
    return List.copyOf(eventTypes.values());
  }

  /** Queues a command behind everything that its lane has accepted. Returns its item's id. */
  long send(JoinDefinition join, Command command, Envelope envelope) {
    return intake.accept(
        Objects.requireNonNull(eventTypes.get(join.eventType())).item(command, envelope));
  }

  /** Gives an event type's items to all its joins. */
  private final class Listeners implements Handler {
    private final List<JoinDefinition> joins;

    Listeners(List<JoinDefinition> joins) {
      this.joins = joins;
    }

    @Override
    public Payload handle(RunningItem item) {
      return handleAll(List.of(item)).get(0);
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
