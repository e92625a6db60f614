package org.signalbox;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that happened to a target. It is dispatched as a CDI event. */
public class KeyedEvent {
  private final String type;
  private final @Nullable Serializable target;

  public KeyedEvent(String type, @Nullable Serializable target) {
    this.type = Objects.requireNonNull(type, "type");
    this.target = target;
  }

  public final String getEventType() {
    return type;
  }

  public final @Nullable Serializable getEventTarget() {
    return target;
  }

  /** The key that observers select with {@link EventKey}: the type, unless overridden. */
  public String getEventKey() {
    return type;
  }
}
