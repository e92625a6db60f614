package org.signalbox.engine.database;

import jakarta.annotation.Resource;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.transaction.HeuristicMixedException;
import jakarta.transaction.HeuristicRollbackException;
import jakarta.transaction.NotSupportedException;
import jakarta.transaction.RollbackException;
import jakarta.transaction.Status;
import jakarta.transaction.SystemException;
import jakarta.transaction.UserTransaction;
import java.util.function.Supplier;

/**
 * Suspends the caller's transaction for {@link Transactions}. An exception travels back inside the
 * returned supplier, because the container would wrap and log a thrown one.
 */
@Stateless(name = "SignalboxTransactionBoundary")
@TransactionManagement(TransactionManagementType.BEAN)
public class TransactionBoundary {
  @Resource private UserTransaction transaction;

  public <T> Supplier<T> inTransaction(Supplier<T> work) {
    return outsideTransaction(() -> commit(work));
  }

  public <T> Supplier<T> outsideTransaction(Supplier<T> work) {
    try {
      T result = work.get();
      return () -> result;
    } catch (RuntimeException e) {
      return () -> {
        throw e;
      };
    }
  }

  private <T> T commit(Supplier<T> work) {
    try {
      transaction.begin();
      try {
        T result = work.get();
        transaction.commit();
        return result;
      } finally {
        if (transaction.getStatus() != Status.STATUS_NO_TRANSACTION) {
          transaction.rollback();
        }
      }
    } catch (NotSupportedException
        | SystemException
        | RollbackException
        | HeuristicMixedException
        | HeuristicRollbackException e) {
      throw new DatabaseException(e);
    }
  }
}
