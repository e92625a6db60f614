package org.signalbox.engine.router;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.application.HandlerMethods;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.EventRule;
import org.signalbox.engine.config.RouterDefinition;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.queue.Forwarder;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.StoredQueues;

/** The configured routers. */
@ApplicationScoped
public class Routers implements Feature {
  /** What a sender from outside says about an event, beside its target. */
  public static final Set<String> ADDRESS_NAMES = Set.of("event", "type", "targetClass", "args");

  @Inject private Application application;
  @Inject private Catalog catalog;
  @Inject private HandlerMethods methods;
  @Inject private StoredQueues storedQueues;
  @Inject private Forwarder forwarder;
  @Inject private WireEvents wire;

  public static String destinationName(String router) {
    return "router:" + router;
  }

  @Override
  public List<? extends Destination> destinations(Configuration configuration) {
    Set<String> stored = Set.copyOf(storedQueues.names());
    return configuration.routers().stream().map(router -> router(router, stored)).toList();
  }

  /** The items for an event from outside: one for each router that takes it, or a refusal. */
  public List<NewItem> prepare(Envelope event) {
    return wire.route(event, all());
  }

  List<Router> all() {
    return catalog.destinations(Router.class);
  }

  private Router router(RouterDefinition definition, Set<String> stored) {
    for (EventRule rule : definition.events()) {
      Optional.ofNullable(rule.method()).ifPresent(methods::requireCallable);
      rule.targets().forEach(target -> methods.requireCallable(target.method()));
    }
    Routes routes = new Routes(definition.events());
    RouterHandler handler = new RouterHandler(routes, methods, application.classes());
    return new Router(definition, routes, forwarder.thenTo(definition.to(), handler), wire, stored);
  }
}
