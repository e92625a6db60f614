package org.signalbox.engine.router;

import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.signalbox.engine.application.HandlerMethods;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Handler;
import org.signalbox.engine.queue.RunningItem;

/** Runs a router's items with the methods that today's configuration gives them. */
final class RouterHandler implements Handler {
  private final Routes routes;
  private final HandlerMethods methods;
  private final ClassLoader classes;
  private final Map<String, Subject> subjects = new ConcurrentHashMap<>();

  RouterHandler(Routes routes, HandlerMethods methods, ClassLoader classes) {
    this.routes = routes;
    this.methods = methods;
    this.classes = classes;
  }

  @Override
  public Payload handle(RunningItem item) throws Throwable {
    Subject subject =
        subjects.computeIfAbsent(
            item.selector().orElseThrow(), text -> Subject.parse(text, classes));
    Payload input = item.input();
    Method method =
        routes
            .onlyMethod(subject)
            .or(
                () ->
                    routes.match(subject, () -> input.as(Object.class, classes), item.attributes()))
            .orElseThrow(() -> new PermanentFailure("The router no longer takes " + subject, null));
    return methods.call(method, input, item.args());
  }
}
