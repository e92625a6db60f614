package org.signalbox.engine.database;

import jakarta.ejb.ApplicationException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.stream.Stream;

/** The Signalbox database could not be reached, or refused a statement. */
@ApplicationException(rollback = true)
public final class DatabaseException extends RuntimeException {
  private static final String CONNECTION_FAILURE = "08";
  private static final String SERVER_SHUTDOWN = "57P";
  private static final String DISK_FULL = "53100";
  private static final int MOST_CAUSES = 16;

  private final String state;

  public DatabaseException(Throwable failure) {
    super(
        MixedResources.explain(failure).orElse("Database error: " + reported(failure).getMessage()),
        failure);
    this.state =
        reported(failure) instanceof SQLException sql ? String.valueOf(sql.getSQLState()) : "";
  }

  /** Whether PostgreSQL had no room. The failure is a user's, so its causes may loop or throw. */
  public static boolean isDiskFull(Throwable failure) {
    try {
      return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
          .limit(MOST_CAUSES)
          .anyMatch(
              cause -> cause instanceof SQLException sql && DISK_FULL.equals(sql.getSQLState()));
    } catch (RuntimeException | Error e) {
      return false;
    }
  }

  /** What the driver said, which the pool's tracing proxies may have wrapped. */
  private static Throwable reported(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SQLException sql && sql.getSQLState() != null) {
        return sql;
      }
    }
    return failure;
  }

  /** Whether the connection broke, so that the statement may or may not have taken effect. */
  public boolean isConnectionLost() {
    return state.startsWith(CONNECTION_FAILURE) || state.startsWith(SERVER_SHUTDOWN);
  }
}
