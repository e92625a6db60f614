package org.signalbox.engine.worker;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;

/** Deletes history past its retention and expired keys, and vacuums the busy tables. */
@ApplicationScoped
class Cleaner {
  private static final Duration PAUSE = Duration.ofSeconds(10);

  private static final String BLOATED =
      """
      select relid::regclass from pg_stat_user_tables
      where schemaname = 'signalbox' and n_dead_tup > 50000 + n_live_tup / 5
      """;

  @Inject private Database database;
  @Inject private Application application;

  void runRound() throws InterruptedException {
    Duration retention = application.configuration().node().retention();
    if (!database.call(connection -> FinishSql.clean(connection, retention))) {
      database.call(Cleaner::vacuum);
      Thread.sleep(PAUSE.toMillis());
    }
  }

  /** Autovacuum looks once a minute, and by then claims step over a million dead index entries. */
  private static int vacuum(Connection connection) throws SQLException {
    List<String> tables = new Sql(BLOATED).list(connection, row -> row.getString(1));
    for (String table : tables) {
      new Sql("vacuum (skip_locked) " + table).execute(connection);
    }
    return tables.size();
  }
}
