package org.signalbox.engine.worker;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.util.logging.Logger;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.worker.HandlerTransaction.Ending;
import org.signalbox.server.jdbc.SignalboxDataSource;

/** Finds out whether the pool tells when a handler has used it. */
@ApplicationScoped
class PoolProbe {
  private static final Logger LOG = Logger.getLogger(PoolProbe.class.getName());

  @Inject private HandlerTransaction transaction;
  @Inject private Database database;
  private boolean takesTickets;

  @PostConstruct
  void probe() {
    Ending ending = transaction.run(new UseThePool(database), true);
    if (ending instanceof Ending.RolledBack rolledBack) {
      throw new IllegalStateException(
          "jdbc/signalbox cannot commit. If its pool validates by auto-commit, choose another method.",
          rolledBack.cause());
    }
    takesTickets = ending instanceof Ending.Completed;
    if (!takesTickets) {
      LOG.warning(
          ("The pool behind jdbc/signalbox does not use %s. Every item takes a commit of its own,"
                  + " and nothing keeps a handler from committing early.")
              .formatted(SignalboxDataSource.class.getName()));
    }
  }

  boolean takesTickets() {
    return takesTickets;
  }

  private record UseThePool(Database database) implements HandlerTransaction.Body {
    @Override
    public void runHandlers() {
      database.call(new Sql("select 1")::execute);
    }

    @Override
    public void complete(Connection connection, boolean commit) {}
  }
}
