package org.signalbox.server.jdbc;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.ds.PGSimpleDataSource;

/** The data source class for the pool behind {@code jdbc/signalbox}. */
public final class SignalboxDataSource extends PGSimpleDataSource {
  /** Marks this server's sessions, so that another node can end them if it freezes. */
  public static final String SESSION_NAME = "signalbox-" + UUID.randomUUID();

  private static final int CONNECT_TIMEOUT_SECONDS = 5;

  public SignalboxDataSource() {
    setApplicationName(SESSION_NAME);
    setTcpKeepAlive(true);
    setConnectTimeout(CONNECT_TIMEOUT_SECONDS);
  }

  @Override
  public Connection getConnection(@Nullable String user, @Nullable String password)
      throws SQLException {
    return GuardedConnection.around(
        super.getConnection(user, password).unwrap(BaseConnection.class));
  }
}
