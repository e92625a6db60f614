package org.signalbox.engine.table;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Types;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.application.PassingFailure;
import org.signalbox.engine.config.MessageSql;
import org.signalbox.engine.config.TableColumns;
import org.signalbox.engine.config.TableDefinition;

/** What can be known of a table before any row is taken. */
record Inspection(TableDefinition definition, UserTable table) {
  private static final Set<Integer> WHOLE_NUMBERS =
      Set.of(
          Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT, Types.NUMERIC, Types.DECIMAL);

  /** Says which key is at fault, unless the table has all that the definition names. */
  boolean requireFit(Connection connection) throws SQLException {
    TableColumns columns = table.columns();
    require(connection, "name", columns.table(), "1");
    require(connection, "idColumn", columns.id(), columns.id());
    require(connection, "statusColumn", columns.status(), columns.status());
    require(connection, "statusColumn", columns.status(), comparison("NONE"));
    require(connection, "defaultGrouping", columns.grouping(), columns.grouping());
    require(connection, "errorColumn", columns.error(), columns.error());
    require(connection, "doneStatus", columns.doneStatus(), comparison(columns.doneStatus()));
    require(connection, "errorStatus", columns.errorStatus(), comparison(columns.errorStatus()));
    if (!WHOLE_NUMBERS.contains(
        table.describe(connection, columns.id(), id -> id.getColumnType(1)))) {
      throw unfit("idColumn", columns.id(), "expected a generated whole number", null);
    }
    return true;
  }

  /** Has the database parse the statement, so that a slip in it does not fail every row. */
  boolean requireStatement(Connection connection) throws SQLException {
    MessageSql sql = definition.statement();
    if (sql != null) {
      try (PreparedStatement statement = UserTable.prepare(connection, sql, 0)) {
        statement.getMetaData();
      } catch (SQLFeatureNotSupportedException cannotTell) {
        return false;
      } catch (SQLException e) {
        throw unfit("statement", sql.text(), String.valueOf(e.getMessage()), e);
      }
    }
    return true;
  }

  /** The index that the usual selection needs, if there is none. */
  Optional<String> missingIndex(Connection connection) throws SQLException {
    TableColumns columns = table.columns();
    DatabaseMetaData database = connection.getMetaData();
    String[] names = columns.table().split("\\.", -1);
    String name = stored(names[names.length - 1], database);
    String owner = names.length > 1 ? stored(names[0], database) : null;
    String status = stored(columns.status(), database);
    try (ResultSet index =
        database.supportsSchemasInTableDefinitions()
            ? database.getIndexInfo(null, owner, name, false, true)
            : database.getIndexInfo(
                owner == null ? connection.getCatalog() : owner, null, name, false, true)) {
      while (index.next()) {
        if ((index.getInt("ORDINAL_POSITION") == 1
                && status.equalsIgnoreCase(
                    stored(String.valueOf(index.getString("COLUMN_NAME")), database)))
            || String.valueOf(index.getString("FILTER_CONDITION")).contains("'NONE'")) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(
        "CREATE INDEX %s_waiting ON %s (%s, %s)"
            .formatted(
                name.replaceAll("\\W", "_"), columns.table(), columns.status(), columns.id()));
  }

  private String comparison(@Nullable String status) {
    return "case when " + table.hasStatus(String.valueOf(status)) + " then 1 end";
  }

  private void require(
      Connection connection, String key, @Nullable String value, @Nullable String expression) {
    try {
      if (value != null && expression != null) {
        table.describe(connection, expression, ResultSetMetaData::getColumnCount);
      }
    } catch (SQLException e) {
      throw unfit(key, value, String.valueOf(e.getMessage()), e);
    }
  }

  private PassingFailure unfit(
      String key, @Nullable String value, String why, @Nullable SQLException cause) {
    return new PassingFailure(
        "table.%s.%s = %s: %s".formatted(definition.name(), key, value, why), cause);
  }

  private static String stored(String name, DatabaseMetaData database) throws SQLException {
    if (name.matches("[\"`].*")) {
      return name.substring(1, name.length() - 1);
    }
    return database.storesLowerCaseIdentifiers()
        ? name.toLowerCase(Locale.ROOT)
        : database.storesUpperCaseIdentifiers() ? name.toUpperCase(Locale.ROOT) : name;
  }
}
