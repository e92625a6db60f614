package org.signalbox;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that happened to a target. It is dispatched as a CDI event. */
public class KeyedEvent {
  private final String type;
  private final @Nullable Serializable target;

  /**
   * Makes an event.
   *
   * @param type what happened, such as {@code NEW}
   * @param target what it happened to
   */
  public KeyedEvent(String type, @Nullable Serializable target) {
    this.type = Objects.requireNonNull(type, "type");
    this.target = target;
  }

  /** {@return what happened} */
  public final String getEventType() {
    return type;
  }

  /** {@return what it happened to} */
  public final @Nullable Serializable getEventTarget() {
    return target;
  }

  /** {@return the key that observers select with {@link EventKey}: the type, unless overridden} */
  public String getEventKey() {
    return type;
  }
}
