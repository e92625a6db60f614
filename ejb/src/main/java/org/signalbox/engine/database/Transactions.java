package org.signalbox.engine.database;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.function.IntConsumer;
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

  /** Work that runs users' code. */
  @FunctionalInterface
  public interface Throwing<T> {
    T run() throws Throwable;
  }

  /** The same, for work that may throw anything. */
  public <T> T inNewRethrowing(Throwing<T> work) throws Throwable {
    try {
      return inNew(
          () -> {
            try {
              return work.run();
            } catch (Throwable thrown) {
              throw new UndeclaredThrowableException(thrown);
            }
          });
    } catch (UndeclaredThrowableException carrier) {
      throw carrier.getUndeclaredThrowable();
    }
  }

  /** Runs after JPA has flushed whatever the transaction has used so far. It may throw. */
  public void beforeCommit(Runnable action) {
    synchronize(action, status -> {});
  }

  public void afterCommit(Runnable action) {
    afterEnd(true, action);
  }

  public void afterRollback(Runnable action) {
    afterEnd(false, action);
  }

  private void afterEnd(boolean committed, Runnable action) {
    synchronize(
        () -> {},
        status -> {
          if ((status == Status.STATUS_COMMITTED) == committed) {
            action.run();
          }
        });
  }

  private void synchronize(Runnable before, IntConsumer after) {
    registry.registerInterposedSynchronization(
        new Synchronization() {
          @Override
          public void beforeCompletion() {
            before.run();
          }

          @Override
          public void afterCompletion(int status) {
            after.accept(status);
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
