package org.signalbox.engine.router;

import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.spi.Extension;
import jakarta.enterprise.inject.spi.ObserverMethod;
import jakarta.enterprise.inject.spi.ProcessObserverMethod;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.signalbox.KeyedEvent;

/** Learns at deployment which events the application observes. */
public class ObservedEvents implements Extension {
  private final Set<Class<?>> types = ConcurrentHashMap.newKeySet();

  void note(@Observes ProcessObserverMethod<? extends KeyedEvent, ?> found) {
    ObserverMethod<?> observer = found.getObserverMethod();
    if (observer.getBeanClass() != JavaEvents.class
        && observer.getObservedType() instanceof Class<?> type) {
      types.add(type);
    }
  }

  public boolean include(Class<?> event) {
    return !types.isEmpty() && types.stream().anyMatch(type -> type.isAssignableFrom(event));
  }
}
