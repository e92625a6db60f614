package org.signalbox.engine.admin;

import jakarta.json.JsonValue;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bulky parts of an item.
 *
 * @param truncated the payloads of which only the start is given, as text
 * @param base64 the payloads that are bytes
 */
public record ItemContent(
    JsonValue input,
    JsonValue args,
    JsonValue result,
    JsonValue attributes,
    JsonValue stackTrace,
    List<String> truncated,
    List<String> base64,
    List<Failure> failures) {
  /** A failed attempt. */
  public record Failure(int attempt, @Nullable Instant startedAt, Instant failedAt, String error) {}
}
