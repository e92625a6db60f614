package org.signalbox.engine.router;

import org.jspecify.annotations.Nullable;
import org.signalbox.RoutingEvent;
import org.signalbox.engine.application.PermanentFailure;

/**
 * The classes by which an event is routed. Its item stores them in place of a method, so that
 * waiting work follows a corrected configuration.
 */
record Subject(Class<? extends RoutingEvent> event, Class<?> target) {
  static Class<?> classOf(@Nullable Object target) {
    return target == null ? Void.class : target.getClass();
  }

  static Subject parse(String selector, ClassLoader classes) {
    int space = selector.indexOf(' ');
    try {
      return new Subject(
          Class.forName(selector.substring(0, space), false, classes)
              .asSubclass(RoutingEvent.class),
          Class.forName(selector.substring(space + 1), false, classes));
    } catch (ClassNotFoundException e) {
      throw new PermanentFailure("The application no longer has the class " + e.getMessage(), e);
    }
  }

  String selector() {
    // A lambda's class has no name that another JVM could find.
    return event.getName() + " " + (target.isHidden() ? Object.class : target).getName();
  }

  @Override
  public String toString() {
    return "%s with a target of class %s".formatted(event.getName(), target.getTypeName());
  }
}
