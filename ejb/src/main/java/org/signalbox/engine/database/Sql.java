package org.signalbox.engine.database;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A statement with its parameters. A Java array binds as an SQL array. */
public final class Sql {
  /** Reads the current row. */
  @FunctionalInterface
  public interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final String text;
  private final @Nullable Object[] parameters;

  public Sql(String text, @Nullable Object... parameters) {
    this.text = text;
    this.parameters = parameters;
  }

  /** One value from each row, as an array parameter. */
  public static <R, V> V[] column(
      List<R> rows, IntFunction<V[]> array, Function<R, ? extends @Nullable V> value) {
    V[] values = array.apply(rows.size());
    for (int i = 0; i < values.length; i++) {
      values[i] = value.apply(rows.get(i));
    }
    return values;
  }

  /** The elements of an array column. */
  public static <V> List<V> elements(ResultSet row, String column, Class<V[]> type)
      throws SQLException {
    return List.of(type.cast(row.getArray(column).getArray()));
  }

  /** A time as microseconds since 1970, because the driver has no binary arrays of times. */
  public static @Nullable Long micros(@Nullable Instant time) {
    return time == null ? null : time.getEpochSecond() * 1_000_000 + time.getNano() / 1_000;
  }

  /** Reads a column that is never null. */
  public static Instant time(ResultSet row, String column) throws SQLException {
    return row.getObject(column, OffsetDateTime.class).toInstant();
  }

  public static Instant fromMicros(long micros) {
    return Instant.ofEpochSecond(micros / 1_000_000, micros % 1_000_000 * 1_000);
  }

  /** Both statements, to be sent in one round trip. */
  public Sql then(Sql next) {
    @Nullable Object[] both = Arrays.copyOf(parameters, parameters.length + next.parameters.length);
    System.arraycopy(next.parameters, 0, both, parameters.length, next.parameters.length);
    return new Sql(text + "; " + next.text, both);
  }

  public <T> List<T> list(Connection connection, Row<T> reader) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(text)) {
      bind(statement);
      try (ResultSet rows = statement.executeQuery()) {
        List<T> values = new ArrayList<>();
        while (rows.next()) {
          values.add(reader.read(rows));
        }
        return values;
      }
    }
  }

  /** For a statement that always returns one row. */
  public <T> T one(Connection connection, Row<T> reader) throws SQLException {
    return list(connection, reader).get(0);
  }

  /** Returns whether the statement changed a row. */
  public boolean execute(Connection connection) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(text)) {
      bind(statement);
      statement.execute();
      return statement.getUpdateCount() > 0;
    }
  }

  private void bind(PreparedStatement statement) throws SQLException {
    for (int i = 0; i < parameters.length; i++) {
      statement.setObject(i + 1, parameters[i]);
    }
  }
}
