package org.signalbox.web;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;

/** Reads query parameters. A blank one counts as absent, and a bad one is refused by name. */
final class Query {
  private static final long PAGE = 100;
  private static final long LARGEST_PAGE = 1_000;

  private static final String A_TIME = "a time such as 2030-01-31T09:00:00Z";

  private Query() {}

  static Optional<String> text(@Nullable String parameter) {
    return Optional.ofNullable(parameter).filter(text -> !text.isBlank());
  }

  static int pageSize(@Nullable String limit) {
    return number("limit", limit, LARGEST_PAGE).orElse(PAGE).intValue();
  }

  static Optional<Long> number(String name, @Nullable String parameter, long most) {
    return text(parameter)
        .map(
            text -> {
              long value = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : 0;
              if (value < 1 || value > most) {
                throw malformed(name, "a number from 1 to " + most, text);
              }
              return value;
            });
  }

  static <E extends Enum<E>> Optional<E> choice(
      String name, @Nullable String parameter, Class<E> type) {
    List<E> choices = List.of(type.getEnumConstants());
    return text(parameter)
        .map(
            text ->
                choices.stream()
                    .filter(choice -> choice.name().equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(() -> malformed(name, "one of " + choices, text)));
  }

  /** Where a list that goes newest first starts. */
  static long before(@Nullable String parameter) {
    return number("before", parameter, Long.MAX_VALUE).orElse(Long.MAX_VALUE);
  }

  static boolean flag(String name, @Nullable String parameter) {
    String text = text(parameter).orElse("false");
    if (!text.matches("(?i)true|false")) {
      throw malformed(name, "true or false", text);
    }
    return Boolean.parseBoolean(text);
  }

  static Optional<Instant> time(String name, @Nullable String parameter) {
    return text(parameter)
        .map(
            text -> {
              try {
                if (Character.isDigit(text.charAt(0))) {
                  return OffsetDateTime.parse(text).toInstant();
                }
              } catch (DateTimeParseException e) {
                throw malformed(name, A_TIME, text);
              }
              throw malformed(name, A_TIME, text);
            });
  }

  static RefusedException malformed(String name, String expected, String found) {
    return new RefusedException(
        Reason.MALFORMED, "%s must be %s, but is '%.100s'".formatted(name, expected, found));
  }
}
