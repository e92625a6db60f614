package org.signalbox.benchmark.driver;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import javax.sql.DataSource;

/** The table that inserting handlers write to, and the queue table. */
public final class Rows {
  public static final String TABLE = "benchmark_row";
  public static final String QUEUE_TABLE = "benchmark_queue";
  public static final String CREATE =
      """
      create table benchmark_row (id bigserial primary key, payload text not null);
      create table benchmark_queue (id bigserial primary key, status text, payload text not null);
      create index on benchmark_queue (status, id)
      """;

  private Rows() {}

  public static void insert(DataSource database, String payload) {
    try (Connection connection = database.getConnection()) {
      insert(connection, payload);
    } catch (SQLException e) {
      throw new IllegalStateException("The row was not inserted", e);
    }
  }

  public static void insert(Connection connection, String payload) throws SQLException {
    try (PreparedStatement insert =
        connection.prepareStatement("insert into " + TABLE + " (payload) values (?)")) {
      insert.setString(1, payload);
      insert.executeUpdate();
    }
  }
}
