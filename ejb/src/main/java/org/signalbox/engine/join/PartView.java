package org.signalbox.engine.join;

import jakarta.json.JsonValue;
import java.time.Instant;
import org.signalbox.engine.payload.Payload;

/**
 * A part, for an operator.
 *
 * @param item the id of the item that brought it
 * @param base64 whether the input is bytes
 */
public record PartView(
    String component,
    long item,
    Instant acceptedAt,
    boolean late,
    JsonValue input,
    boolean base64) {
  static PartView of(Arrival part, ClassLoader classes) {
    Payload content = part.part().get().content();
    return new PartView(
        part.component(),
        part.itemId(),
        part.acceptedAt(),
        part.late(),
        content.toJson(classes),
        content.kind() == Payload.Kind.BYTES);
  }
}
