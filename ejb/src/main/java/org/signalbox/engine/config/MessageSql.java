package org.signalbox.engine.config;

import java.util.regex.Pattern;

/**
 * A user's statement, with each {@code :msgid} turned into a parameter.
 *
 * @param ids how many parameters that made
 */
public record MessageSql(String text, int ids) {
  /** Quoted text, comments and casts are matched only so that they are passed over. */
  private static final Pattern TOKEN =
      Pattern.compile("(?is)'[^']*+'|\"[^\"]*+\"|--[^\n]*+|/\\*.*?\\*/|::|(:msgid\\b)");

  public static MessageSql parse(String text) {
    if (text.isBlank()) {
      throw BadValue.expected("an SQL statement", text);
    }
    if (TOKEN.matcher(text).replaceAll("").matches("(?s).*[‘’“”].*")) {
      throw BadValue.expected("an SQL statement", text);
    }
    long ids = TOKEN.matcher(text).results().filter(token -> token.group(1) != null).count();
    String bound = TOKEN.matcher(text).replaceAll(token -> token.group(1) == null ? "$0" : "?");
    return new MessageSql(bound.replaceFirst(";$", ""), (int) ids);
  }

  static MessageSql parseWithId(String text) {
    MessageSql sql = parse(text);
    if (sql.ids == 0) {
      throw BadValue.expected("a statement with :msgid, outside quotes, for the row's id", text);
    }
    return sql;
  }
}
