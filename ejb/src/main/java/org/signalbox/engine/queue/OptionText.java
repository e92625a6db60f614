package org.signalbox.engine.queue;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;

/** Reads send options as they are written on the wire. An absent one has its default. */
public final class OptionText {
  private OptionText() {}

  public static @Nullable Integer priority(@Nullable String text) {
    try {
      return text == null ? null : Integer.valueOf(text);
    } catch (NumberFormatException e) {
      throw refusal("priority must be a whole number, 1 to run first", text, e);
    }
  }

  public static @Nullable Instant runAt(@Nullable String text) {
    try {
      return text == null ? null : OffsetDateTime.parse(text).toInstant();
    } catch (DateTimeParseException e) {
      throw refusal("runAt must be a time with its offset, such as 2030-01-31T09:00:00Z", text, e);
    }
  }

  private static RefusedException refusal(String rule, @Nullable String found, Exception cause) {
    return new RefusedException(
        Reason.MALFORMED, "%s, but is '%.100s'".formatted(rule, found), cause);
  }
}
