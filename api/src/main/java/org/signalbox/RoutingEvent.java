package org.signalbox;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An event that routers turn into background work. Extend it to classify events. */
public class RoutingEvent extends KeyedEvent {
  private final Serializable[] args;
  private SendOptions options = SendOptions.DEFAULTS;

  /**
   * Makes an event without arguments.
   *
   * @param type what happened, such as {@code NEW}
   * @param target the handler's first argument
   */
  public RoutingEvent(String type, @Nullable Serializable target) {
    this(type, target, null);
  }

  /**
   * Makes an event with arguments.
   *
   * @param type what happened, such as {@code NEW}
   * @param target the handler's first argument
   * @param args the handler's second argument
   */
  public RoutingEvent(String type, @Nullable Serializable target, Serializable @Nullable [] args) {
    super(type, target);
    this.args = args == null ? new Serializable[0] : args.clone();
  }

  /** {@return the handler's second argument; empty when there are none} */
  public final Serializable[] getArgs() {
    return args.clone();
  }

  /** {@return the options of the items that this event becomes} */
  public final SendOptions getOptions() {
    return options;
  }

  /**
   * Sets the options of the items that this event becomes.
   *
   * @param options their key, group, priority, time and attributes
   */
  public final void setOptions(SendOptions options) {
    this.options = Objects.requireNonNull(options, "options");
  }
}
