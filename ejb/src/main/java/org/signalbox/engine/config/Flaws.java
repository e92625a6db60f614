package org.signalbox.engine.config;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the properties format accepts in silence, although it is seldom what the writer meant. No
 * message quotes the entry, which may hold a password.
 */
final class Flaws {
  static final String NOT_UTF_8 = "holds text that is not UTF-8; save it as UTF-8";
  static final String WINDOWS_PATH = "in a Windows path, write / or \\\\ for each backslash";

  /** What decoding leaves in place of such text. */
  static final String UNDECODED = "\uFFFD";

  private record Flaw(Pattern pattern, String message) {
    Flaw(String pattern, String message) {
      this(Pattern.compile(pattern), message);
    }

    Optional<String> in(String entry) {
      Matcher found = pattern.matcher(entry);
      return found.find()
          ? Optional.of(message.formatted(found.group().codePointAt(0)))
          : Optional.empty();
    }
  }

  private static final Pattern STRAY_BACKSLASH =
      Pattern.compile("(?<!\\\\)(?:\\\\\\\\)*+\\\\(?![tnrf:=#! \t\r\n]|u\\p{XDigit}{4}|\\z)");

  /** Each message is a format, which is given the first character that matched. */
  private static final List<Flaw> ALL =
      List.of(
          new Flaw(UNDECODED, NOT_UTF_8 + ", or write each accent as an escape, such as \\u00E9"),
          new Flaw(STRAY_BACKSLASH, "has a backslash that starts no escape; " + WINDOWS_PATH),
          new Flaw(
              "[\\p{L}\\p{N}:]\\\\\\R[ \t]*(?:#(?!\\{)|!|[\\w.#-]+[ \t]*[=:])",
              "ends in a backslash, which makes the next line part of it; " + WINDOWS_PATH),
          // The joiners and the ideographic space are everyday text in some scripts.
          new Flaw(
              "[\\p{Z}\\p{Cf}&&[^ \u200C\u200D\u3000]&&[\\x{0}-\\x{FFFF}]]",
              "holds U+%1$04X, a no-break space or an invisible character; type a plain space, or"
                  + " write \\u%1$04X to keep it"),
          new Flaw(
              "\\s#+(?:\\s|$)|[^\\s=:]\\s+#+\\p{L}",
              "has a # after its value; a comment needs a line of its own, and \\# keeps the sign"));

  private Flaws() {}

  static Optional<String> firstIn(String entry) {
    return ALL.stream().flatMap(flaw -> flaw.in(entry).stream()).findFirst();
  }

  /** Without this, a Windows path with a folder that starts with u could not be parsed at all. */
  static String withStrayBackslashesKept(String entry) {
    return STRAY_BACKSLASH.matcher(entry).replaceAll("$0\\\\");
  }
}
