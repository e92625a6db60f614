package org.signalbox.engine.router;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.EventKey;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.RoutingEvent;
import org.signalbox.SendOptions;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.ErrorText;

/** Shows the application's observers the events that came over the wire, so that they can veto. */
@ApplicationScoped
class Observers {
  @Inject private ObservedEvents observed;
  @Inject private Event<RoutingEvent> events;
  @Inject private Application application;

  boolean watch(Class<? extends RoutingEvent> event) {
    return observed.include(event);
  }

  /** Throws if an observer does. */
  void consult(Occurrence occurrence) {
    try {
      RoutingEvent event = construct(occurrence);
      events.select(AlreadyRouted.LITERAL, new EventKey.Literal(event.getEventKey())).fire(event);
    } catch (RefusedException e) {
      throw e;
    } catch (InvocationTargetException e) {
      throw refusal("The event's constructor refused it", e.getTargetException());
    } catch (ReflectiveOperationException e) {
      throw refusal("The event cannot be constructed for its observers", e);
    } catch (RuntimeException | Error e) {
      throw refusal("An observer vetoed the event", e);
    }
  }

  private RoutingEvent construct(Occurrence occurrence) throws ReflectiveOperationException {
    SendOptions options = occurrence.envelope().options();
    Payload type = Payload.of(options.attributes().get(Occurrence.TYPE_ATTRIBUTE));
    Payload target = occurrence.envelope().input();
    Constructor<?> constructor = constructor(occurrence.subject().event());
    Type[] types = constructor.getGenericParameterTypes();
    List<Payload> values =
        types.length == 1 ? List.of(target) : List.of(type, target, occurrence.args());
    @Nullable Object[] arguments = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      arguments[i] = values.get(i).as(types[i], application.classes());
    }
    constructor.setAccessible(true);
    RoutingEvent event = (RoutingEvent) constructor.newInstance(arguments);
    event.setOptions(options);
    return event;
  }

  private static Constructor<?> constructor(Class<?> event) throws NoSuchMethodException {
    return Arrays.stream(event.getDeclaredConstructors())
        .filter(constructor -> fits(constructor.getParameterTypes()))
        .max(Comparator.comparingInt(Constructor::getParameterCount))
        .orElseThrow(
            () ->
                new NoSuchMethodException(
                    event.getName()
                        + " needs a constructor (type, target, args), (type, target) or (target)"));
  }

  private static boolean fits(Class<?>[] parameters) {
    return switch (parameters.length) {
      case 1 -> true;
      case 2 -> parameters[0] == String.class;
      case 3 -> parameters[0] == String.class && parameters[2] == Serializable[].class;
      default -> false;
    };
  }

  private static RefusedException refusal(String what, Throwable cause) {
    return new RefusedException(Reason.NOT_ROUTED, what + ": " + ErrorText.summary(cause), cause);
  }
}
