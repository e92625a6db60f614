package org.signalbox.engine.worker;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.ReservedConnection;
import org.signalbox.engine.database.SqlWork;

/**
 * The reserved connection on which outcomes and their sends are recorded, and work is found.
 * Running handlers read on it too: their own transaction would keep a connection until it ends.
 */
@ApplicationScoped
public class EngineConnection {
  private static final Duration TIMEOUT = Duration.ofMinutes(2);

  @Inject private Database database;
  private ReservedConnection connection;

  @PostConstruct
  void reserve() {
    connection = database.reserve(TIMEOUT);
  }

  public <T> T call(SqlWork<T> work) {
    return connection.call(work);
  }

  void close() {
    connection.close();
  }
}
