package org.signalbox.engine.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import jakarta.json.JsonObject;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.config.MessageSql;
import org.signalbox.engine.config.TableColumns;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.payload.Limits;

/** The statements on a user's table, in standard SQL. Ids are numbers, and go into the text. */
record UserTable(TableColumns columns) {
  /** Below every id. A selection gets it as null. */
  static final long START = Long.MIN_VALUE;

  private static final int SELECTED = 50;

  /** A row that waits. Its group is null if it has no value there. */
  record Waiting(long id, @Nullable String group) {}

  /** The id that has so many above it, or else {@link #START}. */
  long idBelowNewest(Connection connection, int newest) throws SQLException {
    return ids(
            connection,
            "select %s from %s order by 1 desc".formatted(columns.id(), columns.table())
                + rows(newest, 1))
        .stream()
        .findFirst()
        .orElse(START);
  }

  /** The lowest ids in the ranges, of any status. One statement sees whole transactions. */
  List<Long> idsIn(Connection connection, List<Arrivals.Range> ranges, int most)
      throws SQLException {
    String each = "(select %1$s from %2$s where %1$s between %3$d and %4$d order by 1%5$s)";
    String all =
        ranges.stream()
            .map(
                range ->
                    each.formatted(
                        columns.id(), columns.table(), range.first(), range.last(), rows(0, most)))
            .collect(joining(" union all "));
    return ranges.isEmpty()
        ? List.of()
        : ids(connection, "select * from (" + all + ") arrived order by 1" + rows(0, most));
  }

  /** The next few waiting rows, by the user's selection if there is one. */
  List<Long> select(Connection connection, @Nullable MessageSql selection, long after)
      throws SQLException {
    if (selection == null) {
      return ids(
          connection,
          "select %1$s from %2$s where %3$s and %1$s > %4$d order by 1"
                  .formatted(columns.id(), columns.table(), isNone(), after)
              + rows(0, SELECTED));
    }
    try (PreparedStatement statement = prepare(connection, selection, after);
        ResultSet rows = statement.executeQuery()) {
      List<Long> ids = new ArrayList<>();
      while (rows.next()) {
        ids.add(rows.getLong(1));
      }
      return ids;
    }
  }

  /** Those of the rows, at least one, that are {@code NONE}, by id. */
  Map<Long, Waiting> waiting(Connection connection, Collection<Long> ids) throws SQLException {

    String select =
        "select %1$s, %2$s from %3$s where %1$s in (%4$s) and %5$s"
            .formatted(
                columns.id(),
                Objects.requireNonNullElse(columns.grouping(), "''"),
                columns.table(),
                ids.stream().map(String::valueOf).collect(joining(",")),
                isNone());
    return new Sql(select)
        .list(connection, row -> new Waiting(row.getLong(1), group(row.getString(2)))).stream()
            .collect(Collectors.toMap(Waiting::id, row -> row, (first, same) -> first));
  }

  boolean isWaiting(Connection connection, long id) throws SQLException {
    return !new Sql(waitingQuery(), id).list(connection, row -> true).isEmpty();
  }

  /** Takes an id, and has a row if that one is {@code NONE}. */
  String waitingQuery() {
    return "select 1 from " + columns.table() + whereId() + " and " + isNone();
  }

  /** Returns once no other transaction is changing the row. */
  void awaitWriters(Connection connection, long id) throws SQLException {
    new Sql("select 1 from " + columns.table() + whereId() + " for update", id).execute(connection);
  }

  JsonObject read(Connection connection, long id) throws SQLException {
    return new Sql("select * from " + columns.table() + whereId(), id).one(connection, RowJson::of);
  }

  /** Returns whether the row is still {@code NONE}. */
  boolean finish(Connection connection, long id) throws SQLException {
    Optional<Sql> markDone = markingDone(id);
    if (markDone.isEmpty()) {
      return isWaiting(connection, id);
    }
    markDone.get().execute(connection);
    return false;
  }

  /** Empty if the table has no status to write. */
  Optional<Sql> markingDone(long id) {
    return Optional.ofNullable(columns.doneStatus())
        .map(done -> update(hasStatus(done), id, isNone()));
  }

  /** Writes as much of a failure as there are columns for. */
  void writeFailure(Connection connection, long id, String error) throws SQLException {
    if (columns.error() != null) {
      String fitting =
          error.substring(
              0,
              error.offsetByCodePoints(
                  0, Math.min(error.codePointCount(0, error.length()), errorWidth(connection))));
      new Sql(
              "update %s set %s = ?%s and %s"
                  .formatted(columns.table(), columns.error(), whereId(), isNone()),
              fitting,
              id)
          .execute(connection);
    }
    if (columns.errorStatus() != null) {
      update(hasStatus(columns.errorStatus()), id, isNone()).execute(connection);
    }
  }

  /** Undoes {@link #writeFailure}, unless the row has been given another status since. */
  void eraseFailure(Connection connection, long id) throws SQLException {
    if (columns.errorStatus() != null) {
      update(isNone(), id, hasStatus(columns.errorStatus())).execute(connection);
    }
    if (columns.error() != null) {
      update(columns.error() + " = default", id, isNone()).execute(connection);
    }
  }

  static PreparedStatement prepare(Connection connection, MessageSql sql, long id)
      throws SQLException {
    PreparedStatement statement = connection.prepareStatement(sql.text());
    for (int parameter = 1; parameter <= sql.ids(); parameter++) {
      statement.setObject(parameter, id == START ? null : id, Types.BIGINT);
    }
    return statement;
  }

  /** A query that reads no row, but describes the column or fails. */
  <T> T describe(Connection connection, String column, Description<T> reader) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet none =
            statement.executeQuery(
                "select %s from %s where 1 = 0".formatted(column, columns.table()))) {
      return reader.read(none.getMetaData());
    }
  }

  interface Description<T> {
    T read(ResultSetMetaData column) throws SQLException;
  }

  String hasStatus(String status) {
    return columns.status() + " = '" + status + "'";
  }

  private int errorWidth(Connection connection) throws SQLException {
    int width =
        describe(connection, String.valueOf(columns.error()), column -> column.getPrecision(1));
    return width > 0 ? width : Integer.MAX_VALUE;
  }

  private Sql update(String change, long id, String condition) {
    return new Sql(
        "update " + columns.table() + " set " + change + whereId() + " and " + condition, id);
  }

  private String isNone() {
    return hasStatus("NONE");
  }

  private String whereId() {
    return " where " + columns.id() + " = ?";
  }

  /** Values that differ only past the length of a name share a group, which costs only speed. */
  private static @Nullable String group(@Nullable String value) {
    if (value == null || value.isBlank()) {
      return null;
    }
    String bounded = value.substring(0, Math.min(value.length(), Limits.NAME_LENGTH));
    return new String(bounded.replace('\0', '?').getBytes(UTF_8), UTF_8);
  }

  private static String rows(int offset, int count) {
    return " offset " + offset + " rows fetch first " + count + " rows only";
  }

  private static List<Long> ids(Connection connection, String select) throws SQLException {
    return new Sql(select).list(connection, row -> row.getLong(1));
  }
}
