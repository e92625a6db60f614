package org.signalbox.test.app;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;

/** A connection outside every transaction, through which tests and handlers talk. */
public final class Db implements AutoCloseable {
  private static Db ofThisNode;

  private final DataSource source;
  private final Map<String, String> environment;
  private Connection connection;

  private Db(DataSource source, Map<String, String> environment) {
    this.source = source;
    this.environment = environment;
  }

  public static Db at(String url, String user, String password) {
    PGSimpleDataSource source = new PGSimpleDataSource();
    source.setUrl(url);
    source.setCurrentSchema("public");
    source.setUser(user);
    source.setPassword(password);
    return new Db(
        source,
        Map.of(
            "SIGNALBOX_DB_URL", url, "SIGNALBOX_DB_USER", user, "SIGNALBOX_DB_PASSWORD", password));
  }

  public static Db of(DataSource source) {
    return new Db(source, Map.of());
  }

  /** The database of the server that this code runs in, by the URL that its pool was given. */
  public static synchronized Db ofThisNode() {
    if (ofThisNode == null) {
      PGSimpleDataSource source = new PGSimpleDataSource();
      source.setUrl(System.getProperty("signalbox.pool.url"));
      source.setCurrentSchema("public");
      ofThisNode = new Db(source, Map.of());
    }
    return ofThisNode;
  }

  public Map<String, String> environment() {
    return environment;
  }

  public String urlWithLogin() {
    return "%s?user=%s&password=%s"
        .formatted(
            environment.get("SIGNALBOX_DB_URL"),
            environment.get("SIGNALBOX_DB_USER"),
            URLEncoder.encode(environment.get("SIGNALBOX_DB_PASSWORD"), StandardCharsets.UTF_8));
  }

  public DataSource source() {
    return source;
  }

  public void execute(String sql, Object... parameters) {
    texts(sql, parameters);
  }

  public long number(String sql, Object... parameters) {
    return numbers(sql, parameters).get(0);
  }

  public List<Long> numbers(String sql, Object... parameters) {
    return texts(sql, parameters).stream().map(Long::valueOf).toList();
  }

  /** The first column of each row. */
  public synchronized List<String> texts(String sql, Object... parameters) {
    try {
      if (connection == null || !connection.isValid(5)) {
        close();
        connection = source.getConnection();
      }
      try (PreparedStatement statement = connection.prepareStatement(sql)) {
        for (int i = 0; i < parameters.length; i++) {
          statement.setObject(i + 1, parameters[i]);
        }
        return statement.execute() ? firstColumn(statement.getResultSet()) : List.of();
      }
    } catch (SQLException e) {
      throw new IllegalStateException(sql, e);
    }
  }

  @Override
  public synchronized void close() {
    try (Connection closing = connection) {
      connection = null;
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  private static List<String> firstColumn(ResultSet rows) throws SQLException {
    List<String> values = new ArrayList<>();
    while (rows.next()) {
      values.add(rows.getString(1));
    }
    return values;
  }
}
