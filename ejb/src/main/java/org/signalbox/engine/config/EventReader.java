package org.signalbox.engine.config;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.signalbox.RoutingEvent;

/** Reads a router's events and their target classes, and settles the method of each. */
final class EventReader {
  /**
   * The method in force at one level: router, event or target class.
   *
   * @param given whether a key names one, even if that key has a problem of its own
   * @param keys the keys that could name it, nearest first
   */
  private record Handler(Optional<Method> method, boolean given, String keys) {}

  private final ApplicationClasses classes;

  EventReader(ApplicationClasses classes) {
    this.classes = classes;
  }

  List<EventRule> readAll(Section router) {
    Handler handler = ownHandler(router);
    Section events = router.section("event");
    List<String> numbers = events.numbers();
    Map<List<Object>, String> seen = new HashMap<>();
    List<EventRule> rules = new ArrayList<>();
    for (String number : numbers.isEmpty() ? List.of("1") : numbers) {
      read(events, number, handler)
          .ifPresent(
              rule -> {
                String earlier =
                    seen.putIfAbsent(List.of(rule.type(), String.valueOf(rule.when())), number);
                if (earlier != null) {
                  events.conflict(
                      number, earlier, "the class is the same, and no when tells them apart");
                }
                rules.add(rule);
              });
    }
    return rules;
  }

  private Optional<EventRule> read(Section events, String number, Handler routers) {
    Optional<Class<? extends RoutingEvent>> type =
        events.require(number, "an event class, such as com.acme.OrderPlaced", this::eventClass);
    Section event = events.section(number);
    Optional<Expression> when = event.find("when", Expression::condition);
    Handler handler = handler(event, routers);
    Section targets = event.section("class");
    if (targets.numbers().isEmpty()) {
      requireMethod(events, number, handler);
    }
    List<TargetRule> rules = readTargets(targets, handler);
    return type.filter(unused -> when.isPresent() || !event.has("when"))
        .map(
            found -> new EventRule(found, when.orElse(null), handler.method().orElse(null), rules));
  }

  private List<TargetRule> readTargets(Section targets, Handler events) {
    Map<Class<?>, String> seen = new HashMap<>();
    List<TargetRule> rules = new ArrayList<>();
    for (String number : targets.numbers()) {
      Optional<Class<?>> type = targets.require(number, "a target class", classes::load);
      Handler handler = handler(targets.section(number), events);
      requireMethod(targets, number, handler);
      type.map(found -> seen.putIfAbsent(found, number))
          .ifPresent(earlier -> targets.conflict(number, earlier, "the class is the same"));
      type.flatMap(found -> handler.method().map(method -> new TargetRule(found, method)))
          .ifPresent(rules::add);
    }
    return rules;
  }

  private Class<? extends RoutingEvent> eventClass(String name) {
    Class<?> type = classes.load(name);
    if (!RoutingEvent.class.isAssignableFrom(type)) {
      throw BadValue.expected("a class that extends " + RoutingEvent.class.getName(), name);
    }
    return type.asSubclass(RoutingEvent.class);
  }

  private Handler ownHandler(Section level) {
    return new Handler(
        level.find("method", text -> classes.method(text, Signature.ROUTER)),
        level.has("method"),
        level.key("method"));
  }

  private Handler handler(Section level, Handler outer) {
    Handler own = ownHandler(level);
    return own.given()
        ? own
        : new Handler(outer.method(), outer.given(), own.keys() + " or " + outer.keys());
  }

  private static void requireMethod(Section list, String number, Handler handler) {
    if (!handler.given()) {
      list.report(number, "has no method; add " + handler.keys());
    }
  }
}
