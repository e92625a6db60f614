package org.signalbox.web;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;

/** Reads query parameters. A blank one counts as absent, and a bad one is refused by name. */
final class Query {
  private static final long PAGE = 100;
  private static final long LARGEST_PAGE = 1_000;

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

  private static RefusedException malformed(String name, String expected, String found) {
    return new RefusedException(
        Reason.MALFORMED, "%s must be %s, but is '%.100s'".formatted(name, expected, found));
  }
}
