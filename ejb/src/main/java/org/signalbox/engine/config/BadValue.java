package org.signalbox.engine.config;

import java.util.regex.Pattern;

/** A value cannot be used. Whoever knows the key turns this into a {@link Problem}. */
final class BadValue extends RuntimeException {
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Z}&&[^ ]]");
  private static final Pattern ESCAPED = Pattern.compile("[\t\n\f\r]");
  private static final Pattern QUOTED =
      Pattern.compile("[\"'\\p{Pi}\\p{Pf}„].*[\"'\\p{Pi}\\p{Pf}]");
  private static final Pattern SMART_QUOTE = Pattern.compile("[‘’“”„]");

  BadValue(String message) {
    super(message);
  }

  static BadValue expected(String expected, String found) {
    return new BadValue("expected " + expected + ", found " + quote(found) + hint(found));
  }

  static BadValue expected(String expected, String found, String advice) {
    return new BadValue(
        "expected " + expected + ", found " + quote(found) + "; " + advice + hint(found));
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

  static boolean isQuoted(String text) {
    return QUOTED.matcher(text).matches();
  }

  private static String hint(String found) {
    if (found.contains(Flaws.UNDECODED)) {
      return "; the file " + Flaws.NOT_UTF_8;
    } else if (isQuoted(found)) {
      return "; remove the quotes";
    } else if (SMART_QUOTE.matcher(found).find()) {
      return "; replace its curly quotes with ' or \"";
    }
    return ESCAPED.matcher(found).find()
        ? "; a backslash starts an escape, so write / or \\\\"
        : "";
  }
}
