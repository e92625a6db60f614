package org.signalbox.engine.config;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The time of day in which items may start: {@code from} up to {@code to}, maybe overnight. */
public record Window(LocalTime from, LocalTime to, ZoneId zone) {
  private static final String TIME = "((?:[01]?\\d|2[0-3]):[0-5]\\d|24:00)";
  private static final Pattern RANGE = Pattern.compile(TIME + " *\\p{Pd} *" + TIME);

  static Window parse(String text, ZoneId zone) {
    Matcher range = Values.match(RANGE, text, "two times of day, such as 22:00-06:00");
    Window window = new Window(time(range.group(1)), time(range.group(2)), zone);
    if (window.from.equals(window.to)) {
      throw BadValue.expected("two different times of day", text, "to run all day, remove the key");
    }
    return window;
  }

  private static LocalTime time(String text) {
    int colon = text.indexOf(':');
    return LocalTime.of(
        Integer.parseInt(text.substring(0, colon)) % 24,
        Integer.parseInt(text.substring(colon + 1)));
  }

  public boolean isOpen(Instant now) {
    LocalTime time = LocalTime.ofInstant(now, zone);
    boolean started = !time.isBefore(from);
    boolean ended = !time.isBefore(to);
    return from.isBefore(to) ? started && !ended : started || !ended;
  }
}
