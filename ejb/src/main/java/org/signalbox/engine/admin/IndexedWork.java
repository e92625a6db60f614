package org.signalbox.engine.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.database.SqlWork;
import org.signalbox.engine.database.Transactions;

/**
 * Runs an operator's statements in a new transaction, in which the planner keeps to the indexes.
 */
@ApplicationScoped
class IndexedWork {
  static final Sql USE_INDEXES = new Sql("select signalbox.use_indexes()");

  @Inject private Database database;
  @Inject private Transactions transactions;

  <T> T call(SqlWork<T> work) {
    return transactions.inNew(
        () ->
            database.call(
                connection -> {
                  USE_INDEXES.execute(connection);
                  return work.run(connection);
                }));
  }
}
