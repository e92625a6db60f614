package org.signalbox.engine.router;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonArray;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.RoutingEvent;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.EventRule;
import org.signalbox.engine.config.RouterDefinition;
import org.signalbox.engine.config.TargetRule;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.ErrorText;
import org.signalbox.engine.queue.NewItem;

/** Routes events that arrive as names and data. A name only ever selects a configured class. */
@ApplicationScoped
class WireEvents {
  @Inject private Application application;
  @Inject private Observers observers;

  /** The classes that one configuration lists, by name. */
  private record Listed(
      Configuration by,
      Map<String, Class<? extends RoutingEvent>> events,
      Map<String, Class<?>> targets) {}

  private volatile @Nullable Listed listed;

  /** One item for each of the routers that takes the event; at least one. */
  List<NewItem> route(Envelope envelope, Collection<Router> routers) {
    Occurrence event = decode(envelope, routers);
    List<NewItem> items = new ArrayList<>(1);
    routers.forEach(router -> router.take(event).ifPresent(items::add));
    if (items.isEmpty()) {
      String who =
          routers.size() == 1
              ? "Router %s does not take".formatted(routers.iterator().next().definition().name())
              : "No router takes";
      throw new RefusedException(
          Reason.NOT_ROUTED,
          "%s this %s. Check the listed events, target classes and `when` conditions."
              .formatted(who, event.subject()));
    }
    if (observers.watch(event.subject().event())) {
      items.get(0).checkedBy(id -> observers.consult(event));
    }
    return items;
  }

  private Occurrence decode(Envelope envelope, Collection<Router> routers) {
    Map<String, String> address = envelope.address();
    String eventName = address.get("event");
    Class<? extends RoutingEvent> event = eventName == null ? onlyEvent(routers) : event(eventName);
    String type = Limits.requireName("type", address.getOrDefault("type", event.getSimpleName()));
    return new Occurrence(
        new Subject(event, targetClass(address.get("targetClass"), envelope.input())),
        () -> plain(envelope.input()),
        envelope.withAttribute(Occurrence.TYPE_ATTRIBUTE, type),
        args(address.get("args")));
  }

  private Class<? extends RoutingEvent> event(String name) {
    Class<? extends RoutingEvent> event = listed().events().get(dotted(name));
    if (event == null) {
      throw new RefusedException(
          Reason.NOT_ROUTED,
          "No router lists the event '%s'. Listed: %s"
              .formatted(ErrorText.clean(name), listed().events().keySet()));
    }
    return event;
  }

  private Class<? extends RoutingEvent> onlyEvent(Collection<Router> routers) {
    List<EventRule> rules =
        routers.stream().flatMap(router -> router.definition().events().stream()).toList();
    if (rules.stream().map(EventRule::type).distinct().count() != 1) {
      throw new RefusedException(
          Reason.MALFORMED,
          "`event` is missing. It must name one of " + listed().events().keySet());
    }
    return rules.get(0).type();
  }

  private Class<?> targetClass(@Nullable String name, Payload input) {
    Map<String, Class<?>> targets = listed().targets();
    if (name != null) {
      return targets.getOrDefault(dotted(name), Object.class);
    }
    return targets.isEmpty() ? Object.class : Subject.classOf(plain(input));
  }

  @SuppressWarnings("ReferenceEquality") // A refresh makes a new one, and equals would be slow.
  private Listed listed() {
    Configuration configuration = application.configuration();
    Listed known = listed;
    if (known == null || known.by() != configuration) {
      known = new Listed(configuration, new TreeMap<>(), new TreeMap<>());
      for (RouterDefinition router : configuration.routers()) {
        for (EventRule rule : router.events()) {
          known.events().put(dotted(rule.type().getName()), rule.type());
          for (TargetRule target : rule.targets()) {
            known.targets().put(dotted(target.type().getName()), target.type());
          }
        }
      }
      listed = known;
    }
    return known;
  }

  private @Nullable Object plain(Payload input) {
    return input.as(Object.class, application.classes());
  }

  private static Payload args(@Nullable String json) {
    if (json == null) {
      return Payload.NONE;
    } else if (JsonText.parse(json) instanceof JsonArray array) {
      return Payload.json(array);
    }
    throw new RefusedException(Reason.MALFORMED, "`args` must be a JSON array");
  }

  /** A nested class may be written with a dot or a dollar. */
  private static String dotted(String className) {
    return className.replace('$', '.');
  }
}
