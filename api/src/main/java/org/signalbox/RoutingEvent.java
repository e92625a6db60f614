package org.signalbox;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An event that routers turn into background work. Extend it to classify events. */
public class RoutingEvent extends KeyedEvent {
  private final Serializable[] args;
  private SendOptions options = SendOptions.DEFAULTS;

  public RoutingEvent(String type, @Nullable Serializable target) {
    this(type, target, null);
  }

  public RoutingEvent(String type, @Nullable Serializable target, Serializable @Nullable [] args) {
    super(type, target);
    this.args = args == null ? new Serializable[0] : args.clone();
  }

  /** The handler's second argument; empty when there are none. */
  public final Serializable[] getArgs() {
    return args.clone();
  }

  public final SendOptions getOptions() {
    return options;
  }

  /** Sets the key, group, priority, time and attributes of the items that this event becomes. */
  public final void setOptions(SendOptions options) {
    this.options = Objects.requireNonNull(options, "options");
  }
}
