package org.signalbox.engine.config;

import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.RoutingEvent;

/**
 * An event class that a router takes.
 *
 * @param method the event's own, else the router's; null only if every target has its own
 * @param targets if there are any, the only target classes that are taken
 */
public record EventRule(
    Class<? extends RoutingEvent> type,
    @Nullable Expression when,
    @Nullable Method method,
    List<TargetRule> targets) {
  public EventRule {
    targets = List.copyOf(targets);
  }
}
