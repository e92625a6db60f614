package org.signalbox.engine.router;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;

/**
 * An event that is ready to be routed, whether it came from Java or over the wire.
 *
 * @param target the target as a {@code when} expression reads it
 */
record Occurrence(
    Subject subject, Supplier<@Nullable Object> target, Envelope envelope, Payload args) {
  /** The attribute in which a handler finds the event's type. */
  static final String TYPE_ATTRIBUTE = "EventType";
}
