package org.signalbox.engine.config;

import java.util.regex.Pattern;

/** A value cannot be used. Whoever knows the key turns this into a {@link Problem}. */
final class BadValue extends RuntimeException {
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Z}&&[^ ]]");
  private static final Pattern ESCAPED = Pattern.compile("[\t\n\f\r]");

  BadValue(String message) {
    super(message);
  }

  static BadValue expected(String expected, String found) {
    return new BadValue("expected " + expected + ", found " + quote(found) + hint(found));
  }

  static BadValue expected(String expected, String found, String advice) {
    return new BadValue("expected " + expected + ", found " + quote(found) + "; " + advice);
  }

  static String quote(String text) {
    return text.isEmpty() ? "nothing" : "\"%.200s\"".formatted(visible(text));
  }

  /** Spells out characters that look like a space, or like nothing at all. */
  static String visible(String text) {
    return INVISIBLE
        .matcher(text)
        .replaceAll(match -> "<U+%04X>".formatted(match.group().codePointAt(0)));
  }

  private static String hint(String found) {
    if (found.contains(" #") || found.contains("\t#")) {
      return "; a comment needs a line of its own";
    }
    if (found.matches("[\"'].*[\"']")) {
      return "; remove the quotes";
    }
    return ESCAPED.matcher(found).find()
        ? "; a backslash starts an escape, so write / or \\\\"
        : "";
  }
}
