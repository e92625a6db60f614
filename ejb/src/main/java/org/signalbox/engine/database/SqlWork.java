package org.signalbox.engine.database;

import java.sql.Connection;
import java.sql.SQLException;

/** Work on a borrowed connection. */
@FunctionalInterface
public interface SqlWork<T> {
  T run(Connection connection) throws SQLException;
}
