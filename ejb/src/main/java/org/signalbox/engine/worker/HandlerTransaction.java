package org.signalbox.engine.worker;

import jakarta.annotation.Resource;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import jakarta.transaction.Status;
import jakarta.transaction.SystemException;
import jakarta.transaction.TransactionSynchronizationRegistry;
import jakarta.transaction.UserTransaction;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.application.PassingFailure;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Transactions;
import org.signalbox.server.jdbc.Ticket;

/**
 * The JTA transaction around handlers. As an EJB, it also gives them what EJB code has: a request
 * scope, a naming context, and connections that join the transaction.
 */
@Stateless(name = "SignalboxHandlerTransaction")
@TransactionManagement(TransactionManagementType.BEAN)
public class HandlerTransaction {
  /** What happens in the transaction. */
  public interface Body {
    void runHandlers() throws Throwable;

    /** Writes the completions on the transaction's connection, and commits it if asked to. */
    void complete(Connection connection, boolean commit) throws SQLException;
  }

  /** How the transaction ended. */
  public sealed interface Ending {
    /** The completions were part of it. */
    record Completed() implements Ending {}

    /** It never used the Signalbox database, so the completions are still to be written. */
    record Uncompleted() implements Ending {}

    record RolledBack(Throwable cause) implements Ending {}
  }

  @Resource private UserTransaction transaction;
  @Resource private TransactionSynchronizationRegistry registry;
  @Inject private Database database;
  @Inject private Transactions transactions;

  /**
   * Runs the body and commits.
   *
   * @param poolTakesTickets false if the pool cannot say whether it was used
   */
  public Ending run(Body body, boolean poolTakesTickets) {
    AtomicReference<Object> key = new AtomicReference<>();
    try (Ticket ticket = Ticket.issue(() -> isCurrent(key.get()))) {
      try {
        transaction.begin();
        key.set(registry.getTransactionKey());
        return commit(body, ticket, poolTakesTickets);
      } catch (Throwable thrown) {
        return new Ending.RolledBack(rollBack(ticket, thrown));
      }
    }
  }

  private Ending commit(Body body, Ticket ticket, boolean poolTakesTickets) throws Throwable {
    body.runHandlers();
    if (!poolTakesTickets) {
      transactions.beforeCommit(
          () ->
              database.call(
                  connection -> {
                    body.complete(connection, false);
                    return true;
                  }));
    }
    ticket.allowCommit(connection -> body.complete(connection, true));
    transaction.commit();
    return ticket.wasUsed() || !poolTakesTickets
        ? new Ending.Completed()
        : new Ending.Uncompleted();
  }

  /** Returns the most telling cause. */
  private Throwable rollBack(Ticket ticket, Throwable thrown) {
    Throwable cause = Objects.requireNonNullElse(ticket.commitFailure(), thrown);
    if (ticket.commitFailure() != null && cause.getCause() instanceof PassingFailure passing) {
      cause = passing;
    }
    ticket.allowRollback();
    try {
      if (transaction.getStatus() != Status.STATUS_NO_TRANSACTION) {
        transaction.rollback();
      }
    } catch (SystemException | RuntimeException e) {
      cause.addSuppressed(e);
    }
    return ticket.wasEndedBySql()
        ? new PermanentFailure(
            "The handler ended its transaction with SQL COMMIT or ROLLBACK, so some of its writes"
                + " may be stored. Remove that statement, and check the data before a retry.",
            cause)
        : cause;
  }

  private boolean isCurrent(@Nullable Object key) {
    return key != null && key.equals(registry.getTransactionKey());
  }
}
