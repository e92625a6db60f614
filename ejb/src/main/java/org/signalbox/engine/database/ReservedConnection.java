package org.signalbox.engine.database;

import java.lang.reflect.UndeclaredThrowableException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A connection kept out of the pool, so that handlers which exhaust it cannot stop the engine. */
public final class ReservedConnection implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(ReservedConnection.class.getName());

  private final Reservations reservations;
  private final Duration timeout;
  private final Outages outages;
  private @Nullable Connection connection;

  ReservedConnection(Reservations reservations, Duration timeout, Outages outages) {
    this.reservations = reservations;
    this.timeout = timeout;
    this.outages = outages;
  }

  /** Runs work in auto-commit mode. After a lost connection, the next call takes a new one. */
  public synchronized <T> T call(SqlWork<T> work) {
    try {
      if (connection == null) {
        connection = reservations.reserve();
        connection.setNetworkTimeout(Runnable::run, (int) timeout.toMillis());
      }
      T result = work.run(connection);
      outages.noteSuccess();
      return result;
    } catch (SQLException | UndeclaredThrowableException e) {
      DatabaseException failure = new DatabaseException(e);
      if (connection == null || failure.isConnectionLost()) {
        outages.noteFailure(failure);
        close();
      }
      throw failure;
    }
  }

  @Override
  public synchronized void close() {
    try (Connection closing = connection) {
      connection = null;
      if (closing != null && closing.isValid(1)) {
        closing.setNetworkTimeout(Runnable::run, 0);
      }
    } catch (SQLException | UndeclaredThrowableException e) {
      LOG.log(Level.FINE, "The reserved connection was already broken", e);
    }
  }
}
