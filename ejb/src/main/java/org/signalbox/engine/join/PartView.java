package org.signalbox.engine.join;

import jakarta.json.JsonValue;
import java.time.Instant;

/**
 * A part, for an operator.
 *
 * @param item the id of the item that brought it
 */
public record PartView(
    String component, long item, Instant acceptedAt, boolean late, JsonValue input) {
  static PartView of(Arrival part, ClassLoader classes) {
    return new PartView(
        part.component(),
        part.itemId(),
        part.acceptedAt(),
        part.late(),
        part.part().get().content().toJson(classes));
  }
}
