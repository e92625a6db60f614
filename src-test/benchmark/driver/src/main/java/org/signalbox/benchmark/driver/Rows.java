package org.signalbox.benchmark.driver;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import javax.sql.DataSource;

/** The table that inserting handlers write to. */
public final class Rows {
  public static final String TABLE = "benchmark_row";
  public static final String CREATE =
      "create table " + TABLE + " (id bigserial primary key, payload text not null)";

  private Rows() {}

  public static void insert(DataSource database, String payload) {
    try (Connection connection = database.getConnection();
        PreparedStatement insert =
            connection.prepareStatement("insert into " + TABLE + " (payload) values (?)")) {
      insert.setString(1, payload);
      insert.executeUpdate();
    } catch (SQLException e) {
      throw new IllegalStateException("The row was not inserted", e);
    }
  }
}
