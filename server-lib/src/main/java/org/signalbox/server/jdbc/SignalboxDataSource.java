package org.signalbox.server.jdbc;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.ds.PGSimpleDataSource;

/** The data source class for the pool behind {@code jdbc/signalbox}. */
public final class SignalboxDataSource extends PGSimpleDataSource {
  /** Marks this server's sessions, so that another node can end them if it freezes. */
  public static final String SESSION_NAME = "signalbox-" + UUID.randomUUID();

  private static final int CONNECT_TIMEOUT_SECONDS = 5;

  /**
   * For a user named signalbox, the default search path starts with Signalbox's schema, once that
   * exists. The application's tables would be created there, and hide those that it made before.
   */
  private static final String KEEP_OUT_OF_OUR_SCHEMA =
      """
      select set_config('search_path', replace(current_setting('search_path'), '"$user"', 'public'), false)
      where current_user = 'signalbox'
      """;

  public SignalboxDataSource() {
    setApplicationName(SESSION_NAME);
    setTcpKeepAlive(true);
    setConnectTimeout(CONNECT_TIMEOUT_SECONDS);
  }

  @Override
  public Connection getConnection(@Nullable String user, @Nullable String password)
      throws SQLException {
    Connection connection = super.getConnection(user, password);
    try (Statement statement = connection.createStatement()) {
      statement.execute(KEEP_OUT_OF_OUR_SCHEMA);
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
    return GuardedConnection.around(connection.unwrap(BaseConnection.class));
  }
}
