package org.signalbox.benchmark.runner;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** A side's database, and the runner's own connection to it. */
record Database(String url, Connection connection) implements AutoCloseable {
  void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  long count(String from) throws SQLException {
    return number("select count(*) from " + from);
  }

  long number(String select) throws SQLException {
    return Long.parseLong(text(select));
  }

  String text(String select) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(select)) {
      result.next();
      return result.getString(1);
    }
  }

  /**
   * Since the last reset, each with its milliseconds and calls. A function's time includes its
   * statements'.
   */
  String costliestStatements() throws SQLException {
    return text(
        """
        select string_agg(format('%7s ms %7s x  %s', round(total_exec_time), calls,
          left(regexp_replace(query, '\\s+', ' ', 'g'), 110)), chr(10))
        from (select * from pg_stat_statements order by total_exec_time desc limit 14) costliest
        """);
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
