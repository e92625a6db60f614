package org.signalbox.engine.config;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.signalbox.QueueTask;

/**
 * A queue table and its columns, as SQL names them, and the statuses that may be written there.
 *
 * @param grouping rows that share its value run in order
 * @param error gets the cause when a row is out of attempts
 */
public record TableColumns(
    String table,
    String id,
    String status,
    @Nullable String grouping,
    @Nullable String error,
    @Nullable String doneStatus,
    @Nullable String errorStatus) {
  private static final String NAME =
      "(?:[\\p{L}_][\\p{L}\\p{N}_$]*+|\"[^\".?\\p{C}]++\"|`[^`.?\\p{C}]++`)";
  private static final Pattern COLUMN = Pattern.compile(NAME);
  private static final Pattern TABLE = Pattern.compile("(" + NAME + "\\.)?" + NAME);

  /** Safe between quotes: as a literal, a status also fits a column of an enumerated type. */
  private static final Pattern STATUS = Pattern.compile("[\\p{L}\\p{N}_ -]{1,100}");

  static TableColumns read(Section section, Optional<QueueTask> task) {
    Optional<String> table =
        task.isPresent()
            ? section.findOr("name", task.get().name(), TableColumns::table)
            : section.require("name", "the table's name in SQL", TableColumns::table);
    return new TableColumns(
        table.orElse(""),
        section.get("idColumn", "id", TableColumns::column),
        section.get("statusColumn", "status", TableColumns::column),
        section
            .findOr(
                "defaultGrouping",
                task.map(QueueTask::defaultGrouping).orElse(""),
                TableColumns::column)
            .orElse(null),
        section.find("errorColumn", TableColumns::column).orElse(null),
        section.find("doneStatus", TableColumns::status).orElse(null),
        section.find("errorStatus", TableColumns::status).orElse(null));
  }

  private static String table(String text) {
    return Values.match(TABLE, text, "a table's name, such as inbox, sales.inbox or \"Inbox\"")
        .group();
  }

  private static String column(String text) {
    return Values.match(COLUMN, text, "one column's name").group();
  }

  private static String status(String text) {
    if (text.equalsIgnoreCase("NONE")) {
      throw BadValue.expected("a status other than NONE", text);
    }
    return Values.match(STATUS, text, "a status of letters, digits, spaces, _ and -").group();
  }
}
