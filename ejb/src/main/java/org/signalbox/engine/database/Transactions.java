package org.signalbox.engine.database;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.function.Supplier;

/** Runs work apart from the caller's transaction, or after it. Exceptions are not wrapped. */
@ApplicationScoped
public class Transactions {
  @Resource private TransactionSynchronizationRegistry registry;
  @Inject private TransactionBoundary boundary;

  /** Runs work in a new transaction, which rolls back if it throws. */
  public <T> T inNew(Supplier<T> work) {
    return boundary.inTransaction(work).get();
  }

  public void afterCommit(Runnable action) {
    afterEnd(true, action);
  }

  public void afterRollback(Runnable action) {
    afterEnd(false, action);
  }

  private void afterEnd(boolean committed, Runnable action) {
    registry.registerInterposedSynchronization(
        new Synchronization() {
          @Override
          public void beforeCompletion() {}

          @Override
          public void afterCompletion(int status) {
            if ((status == Status.STATUS_COMMITTED) == committed) {
              action.run();
            }
          }
        });
  }

  /** Runs work with no transaction. */
  public <T> T inNone(Supplier<T> work) {
    // Without an EJB where possible, since there are none yet when CDI fires its Startup event.
    return registry.getTransactionStatus() == Status.STATUS_NO_TRANSACTION
        ? work.get()
        : boundary.outsideTransaction(work).get();
  }
}
