package org.signalbox.engine.config;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parsers for the kinds of value that keys share. Each throws {@link BadValue}. */
final class Values {
  private static final String UNIT = "(ms|s|m|h|d)";
  private static final Pattern DURATION = Pattern.compile("(\\d{1,12}) ?" + UNIT);
  private static final Pattern RATE =
      Pattern.compile("([1-9]\\d{0,8}) ?/ ?([1-9]\\d{0,3})?" + UNIT);
  private static final Pattern FLAG = Pattern.compile("(?i)true|false");
  private static final Pattern FACTOR = Pattern.compile("[1-9]\\d{0,2}(\\.\\d+)?");
  private static final Pattern NAME = Pattern.compile("[\\w-]{1,100}");
  private static final Duration LONGEST = Duration.ofDays(3_650);

  private Values() {}

  static Matcher match(Pattern pattern, String text, String expected) {
    Matcher matcher = pattern.matcher(text);
    if (!matcher.matches()) {
      throw BadValue.expected(expected, text);
    }
    return matcher;
  }

  static boolean flag(String text) {
    return Boolean.parseBoolean(match(FLAG, text, "true or false").group());
  }

  static Function<String, Integer> count(int most) {
    return text -> {
      int count = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
      if (count < 1 || count > most) {
        throw BadValue.expected("a whole number from 1 to " + most, text);
      }
      return count;
    };
  }

  /** Free text, in which quotes would become part of the value. */
  static String unquoted(String text) {
    if (BadValue.isQuoted(text)) {
      throw BadValue.expected("plain text", text);
    }
    return text;
  }

  /** Values between commas. */
  static List<String> list(String text) {
    List<String> values =
        Arrays.stream(unquoted(text).split(","))
            .map(String::strip)
            .map(Values::unquoted)
            .distinct()
            .toList();
    if (values.isEmpty() || values.contains("")) {
      throw BadValue.expected("one or more values between commas", text);
    }
    return values;
  }

  static <E extends Enum<E>> Function<String, E> choice(Class<E> type) {
    List<E> choices = List.of(type.getEnumConstants());
    return text ->
        choices.stream()
            .filter(choice -> choice.name().equalsIgnoreCase(text))
            .findFirst()
            .orElseThrow(
                () ->
                    BadValue.expected(
                        "one of " + choices.toString().toLowerCase(Locale.ROOT), text));
  }

  static double factor(String text) {
    return Double.parseDouble(match(FACTOR, text, "a factor from 1 to 999, such as 1.5").group());
  }

  static Function<String, Duration> duration(String least) {
    return text -> {
      Duration duration = anyDuration(text);
      if (duration.compareTo(anyDuration(least)) < 0 || duration.compareTo(LONGEST) > 0) {
        throw BadValue.expected("a duration from " + least + " to " + LONGEST.toDays() + "d", text);
      }
      return duration;
    };
  }

  /** The same, where a bare number is in {@code unit}. */
  static Function<String, Duration> duration(String least, String unit) {
    return text -> duration(least).apply(text.matches("\\d+") ? text + unit : text);
  }

  /** In the largest unit that divides it. */
  static String written(Duration duration) {
    for (String symbol : List.of("d", "h", "m", "s")) {
      long size = unit(symbol).getDuration().toMillis();
      if (duration.toMillis() % size == 0) {
        return duration.toMillis() / size + symbol;
      }
    }
    return duration.toMillis() + "ms";
  }

  private static Duration anyDuration(String text) {
    Matcher parts =
        match(DURATION, text, "a whole number and a unit, such as 500ms, 30s, 5m, 24h or 7d");
    return Duration.of(Long.parseLong(parts.group(1)), unit(parts.group(2)));
  }

  /** The time between two starts at a rate, rounded up so that the rate is never exceeded. */
  static Duration spacing(String rate) {
    Matcher parts = match(RATE, rate, "a rate such as 10/s, 5/m, 100/h or 3/10s");
    long starts = Long.parseLong(parts.group(1));
    long units = parts.group(2) == null ? 1 : Long.parseLong(parts.group(2));
    return Duration.of(units, unit(parts.group(3))).plusNanos(starts - 1).dividedBy(starts);
  }

  private static ChronoUnit unit(String symbol) {
    return switch (symbol) {
      case "ms" -> ChronoUnit.MILLIS;
      case "s" -> ChronoUnit.SECONDS;
      case "m" -> ChronoUnit.MINUTES;
      case "h" -> ChronoUnit.HOURS;
      default -> ChronoUnit.DAYS;
    };
  }

  static ZoneId zone(String text) {
    try {
      return ZoneId.of(text);
    } catch (DateTimeException e) {
      throw BadValue.expected(
          "a time zone",
          text,
          Spelling.suggest(text, ZoneId.getAvailableZoneIds())
              .orElse("write it as Europe/Paris or UTC"));
    }
  }

  /** A name that is safe in the name of a JMS queue and in a URL. */
  static String name(String text) {
    return match(NAME, text, "a name of up to 100 letters (A to Z), digits, _ and -").group();
  }
}
