package org.signalbox.engine.database;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Status;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.function.Supplier;

/** Runs work apart from the caller's transaction. Exceptions reach the caller as they are. */
@ApplicationScoped
public class Transactions {
  @Resource private TransactionSynchronizationRegistry registry;
  @Inject private TransactionBoundary boundary;

  /** Runs work in a new transaction, which rolls back if it throws. */
  public <T> T inNew(Supplier<T> work) {
    return boundary.inTransaction(work).get();
  }

  /** Runs work with no transaction. */
  public <T> T inNone(Supplier<T> work) {
    // Without an EJB where possible, since there are none yet when CDI fires its Startup event.
    return registry.getTransactionStatus() == Status.STATUS_NO_TRANSACTION
        ? work.get()
        : boundary.outsideTransaction(work).get();
  }
}
