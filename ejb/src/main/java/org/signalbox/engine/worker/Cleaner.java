package org.signalbox.engine.worker;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.database.Database;

/** Deletes history past its retention, and expired keys. */
@ApplicationScoped
class Cleaner {
  private static final Duration PAUSE = Duration.ofSeconds(10);

  @Inject private Database database;
  @Inject private Application application;

  void runRound() throws InterruptedException {
    Duration retention = application.configuration().node().retention();
    if (!database.call(connection -> FinishSql.clean(connection, retention))) {
      Thread.sleep(PAUSE.toMillis());
    }
  }
}
