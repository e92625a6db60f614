package org.signalbox.engine.node;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.CurrentItem;
import org.signalbox.EventKey;
import org.signalbox.KeyedEvent;
import org.signalbox.SendOptions;
import org.signalbox.Signalbox;
import org.signalbox.engine.join.Joins;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.HandlerContext;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.NamedQueues;
import org.signalbox.engine.router.ToDoLists;

/** The Java way in. */
@ApplicationScoped
class SignalboxBean implements Signalbox {
  @Inject private Catalog catalog;
  @Inject private Intake intake;
  @Inject private ToDoLists toDoLists;
  @Inject private Event<KeyedEvent> events;

  @Override
  public long send(String queue, @Nullable Serializable input, SendOptions options) {
    Destination destination = catalog.destination(NamedQueues.destinationName(queue));
    return intake.accept(destination.prepare(new Envelope(Payload.of(input), options)));
  }

  @Override
  public long addPart(
      String eventType,
      String instance,
      String component,
      @Nullable Serializable input,
      SendOptions options) {
    Map<String, String> address = Map.of("instance", instance, "component", component);
    Destination destination = catalog.destination(Joins.destinationName(eventType));
    return intake.accept(
        destination.prepare(new Envelope(Payload.of(input), options, address, null)));
  }

  @Override
  public void dispatchVetoableEvent(KeyedEvent event, String eventKey) {
    events.select(new EventKey.Literal(eventKey)).fire(event);
  }

  @Override
  public long processToDoList(String router) {
    return toDoLists.processToDoList(router);
  }

  @Override
  public Optional<CurrentItem> currentItem() {
    return HandlerContext.current().map(CurrentItem.class::cast);
  }
}
