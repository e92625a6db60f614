package org.signalbox.engine.database;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.function.Supplier;

/** Runs work apart from the caller's transaction. Exceptions reach the caller as they are. */
@ApplicationScoped
public class Transactions {
  @Inject private TransactionBoundary boundary;

  /** Runs work in a new transaction, which rolls back if it throws. */
  public <T> T inNew(Supplier<T> work) {
    return boundary.inTransaction(work).get();
  }

  /** Runs work with no transaction. */
  public <T> T inNone(Supplier<T> work) {
    return boundary.outsideTransaction(work).get();
  }
}
