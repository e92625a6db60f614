package org.signalbox.engine.database;

import jakarta.ejb.ApplicationException;
import java.sql.SQLException;
import java.util.Objects;

/** The Signalbox database could not be reached, or refused a statement. */
@ApplicationException(rollback = true)
public final class DatabaseException extends RuntimeException {
  private static final String CONNECTION_FAILURE = "08";
  private static final String SERVER_SHUTDOWN = "57P";

  private final String state;

  public DatabaseException(SQLException cause) {
    super(MixedResources.explain(cause).orElse("Database error: " + cause.getMessage()), cause);
    this.state = Objects.requireNonNullElse(cause.getSQLState(), "");
  }

  /** Whether the connection broke, so that the statement may or may not have taken effect. */
  public boolean isConnectionLost() {
    return state.startsWith(CONNECTION_FAILURE) || state.startsWith(SERVER_SHUTDOWN);
  }
}
