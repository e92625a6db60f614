package org.signalbox.engine.node;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.security.Principal;
import java.sql.Connection;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;
import org.signalbox.CallFailedException;
import org.signalbox.CurrentItem;
import org.signalbox.EventKey;
import org.signalbox.KeyedEvent;
import org.signalbox.Reply;
import org.signalbox.Request;
import org.signalbox.RuntimeInfo;
import org.signalbox.SendOptions;
import org.signalbox.Signalbox;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.function.CallResult;
import org.signalbox.engine.function.Calls;
import org.signalbox.engine.function.Functions;
import org.signalbox.engine.function.RawAnswer;
import org.signalbox.engine.function.Requests;
import org.signalbox.engine.join.Joins;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.HandlerContext;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.NamedQueues;
import org.signalbox.engine.router.ToDoLists;
import org.signalbox.engine.table.ProcessConnection;

/** The Java way in. */
@ApplicationScoped
class SignalboxBean implements Signalbox {
  @Inject private Catalog catalog;
  @Inject private Intake intake;
  @Inject private ToDoLists toDoLists;
  @Inject private Event<KeyedEvent> events;
  @Inject private Calls calls;
  @Inject private Requests requests;
  @Inject private Overview overview;
  @Inject private Application application;
  @Inject private Principal principal;
  private final ConcurrentMap<String, Object> shared = new ConcurrentHashMap<>();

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
  public Reply call(
      String function, @Nullable Serializable input, Duration wait, SendOptions options) {
    CallResult result = calls.call(function, fromCaller(input, options), wait);
    Reply reply = RawAnswer.reply(result.answers(), application.classes());
    if (result.failure().isPresent()) {
      RawAnswer failed = result.failure().get();
      throw new CallFailedException(result.explain(failed), failed.status(), reply);
    }
    return reply;
  }

  @Override
  public long request(String function, @Nullable Serializable input, SendOptions options) {
    return intake.accept(
        catalog
            .destination(Functions.destinationName(function))
            .prepare(fromCaller(input, options)));
  }

  @Override
  public Request findRequest(long id) {
    return request(requests.find(id));
  }

  @Override
  public Request cancelRequest(long id) {
    return request(requests.cancel(id));
  }

  @Override
  public ConcurrentMap<String, Object> shared() {
    return shared;
  }

  @Override
  public RuntimeInfo runtime() {
    return overview.runtime();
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

  @Override
  public Connection processConnection() {
    return ProcessConnection.current();
  }

  private Envelope fromCaller(@Nullable Serializable input, SendOptions options) {
    String name = principal.getName();
    return new Envelope(
        Payload.of(input), options, Map.of(), "anonymous".equalsIgnoreCase(name) ? null : name);
  }

  private Request request(Requests.View view) {
    return new Request(
        view.id(),
        view.function(),
        view.status(),
        RawAnswer.reply(view.answers(), application.classes()));
  }
}
