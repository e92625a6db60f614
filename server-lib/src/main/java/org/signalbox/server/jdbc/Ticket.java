package org.signalbox.server.jdbc;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Ties a completion to the commit of one JTA transaction, if that transaction turns out to use the
 * pool. Only the connection can tell: JPA may first ask for it while the transaction commits.
 */
public final class Ticket implements AutoCloseable {
  /** Writes the completion on the transaction's connection. It may commit, to save a round trip. */
  @FunctionalInterface
  public interface Completion {
    void write(Connection connection) throws SQLException;
  }

  private static final ThreadLocal<Ticket> CURRENT = new ThreadLocal<>();

  private final BooleanSupplier inOwnTransaction;
  private @Nullable Completion completion;
  private boolean ending;
  private boolean closed;
  private boolean used;
  private boolean endedBySql;
  private @Nullable SQLException commitFailure;

  private Ticket(BooleanSupplier inOwnTransaction) {
    this.inOwnTransaction = inOwnTransaction;
  }

  /**
   * Issues this thread's ticket.
   *
   * @param inOwnTransaction false while the thread is in a nested transaction, or in none
   */
  public static Ticket issue(BooleanSupplier inOwnTransaction) {
    Ticket ticket = new Ticket(inOwnTransaction);
    CURRENT.set(ticket);
    return ticket;
  }

  /** Lets the transaction manager commit, with this completion written first. */
  public void allowCommit(Completion completion) {
    this.completion = completion;
    ending = true;
  }

  /** Lets the transaction manager roll back. */
  public void allowRollback() {
    completion = null;
    ending = true;
  }

  /** Whether the transaction took a connection from the pool. */
  public boolean wasUsed() {
    return used;
  }

  /** Whether the handler ended the database transaction with SQL such as {@code COMMIT}. */
  public boolean wasEndedBySql() {
    return endedBySql;
  }

  /** Why the commit failed. The transaction manager does not pass this on. */
  public @Nullable SQLException commitFailure() {
    return commitFailure;
  }

  @Override
  public void close() {
    closed = true;
    CURRENT.remove();
  }

  boolean isClosed() {
    return closed;
  }

  /** The ticket for a connection that is joining this thread's transaction. */
  static @Nullable Ticket bind() {
    Ticket ticket = CURRENT.get();
    if (ticket == null || !ticket.inOwnTransaction.getAsBoolean()) {
      return null;
    }
    ticket.used = true;
    return ticket;
  }

  void requireEnding(String call) throws SQLException {
    if (!ending) {
      throw new SQLException(
          "A handler may not call %s: Signalbox commits when it returns and rolls back when it throws"
              .formatted(call));
    }
  }

  SQLException noteEndedBySql() {
    endedBySql = true;
    return new SQLException("A handler may not end its transaction with SQL COMMIT or ROLLBACK");
  }

  void commit(Connection connection) throws SQLException {
    requireEnding("commit()");
    try {
      if (completion == null || endedBySql) {
        throw new SQLException("The handler's transaction cannot commit without its completion");
      }
      completion.write(connection);
      connection.commit();
    } catch (SQLException | RuntimeException e) {
      commitFailure = e instanceof SQLException sql ? sql : new SQLException(e);
      // Without this, the pool's setAutoCommit(true) would commit the handler's writes.
      connection.rollback();
      throw commitFailure;
    }
  }
}
