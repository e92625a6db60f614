package org.signalbox.engine.router;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.config.EventRule;
import org.signalbox.engine.config.Expression;
import org.signalbox.engine.config.TargetRule;

/** Picks the method that one router calls for an event. */
final class Routes {
  private record Route(@Nullable Expression when, Method method) {}

  private final List<EventRule> rules;
  private final Map<Subject, List<Route>> routesBySubject = new ConcurrentHashMap<>();

  Routes(List<EventRule> rules) {
    this.rules = rules;
  }

  /** The method of the nearest rule that takes the event. {@code input} is read only if needed. */
  Optional<Method> match(
      Subject subject, Supplier<@Nullable Object> input, Map<String, ?> attributes) {
    for (Route route : routes(subject)) {
      if (route.when() == null || route.when().test(input.get(), attributes)) {
        return Optional.of(route.method());
      }
    }
    return Optional.empty();
  }

  boolean cover(Subject subject) {
    return !routes(subject).isEmpty();
  }

  /** The method, if the classes leave only one. */
  Optional<Method> onlyMethod(Subject subject) {
    List<Route> routes = routes(subject);
    boolean decided = routes.size() == 1 || (!routes.isEmpty() && routes.get(0).when() == null);
    return decided ? Optional.of(routes.get(0).method()) : Optional.empty();
  }

  private List<Route> routes(Subject subject) {
    return routesBySubject.computeIfAbsent(subject, this::findRoutes);
  }

  private List<Route> findRoutes(Subject subject) {
    List<Route> routes = new ArrayList<>();
    for (EventRule rule : nearestFirst(rules, EventRule::type, subject.event())) {
      if (rule.targets().isEmpty()) {
        routes.add(new Route(rule.when(), Objects.requireNonNull(rule.method())));
      } else {
        nearestFirst(rule.targets(), TargetRule::type, subject.target()).stream()
            .findFirst()
            .ifPresent(target -> routes.add(new Route(rule.when(), target.method())));
      }
    }
    return routes;
  }

  /** Those that match, each before its supertypes, and otherwise as they were listed. */
  private static <R> List<R> nearestFirst(
      List<R> rules, Function<R, Class<?>> typeOf, Class<?> actual) {
    List<R> matching =
        rules.stream().filter(rule -> typeOf.apply(rule).isAssignableFrom(actual)).toList();
    List<Class<?>> types = matching.stream().map(typeOf).distinct().toList();
    return matching.stream()
        .sorted(
            Comparator.comparingLong(
                rule -> types.stream().filter(typeOf.apply(rule)::isAssignableFrom).count()))
        .toList();
  }
}
