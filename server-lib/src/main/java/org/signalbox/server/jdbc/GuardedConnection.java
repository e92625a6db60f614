package org.signalbox.server.jdbc;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;

/** A connection whose transaction, once bound to a {@link Ticket}, ends only through the ticket. */
final class GuardedConnection implements InvocationHandler {
  private static final long TRUST_NANOS = Duration.ofSeconds(1).toNanos();
  private static final int VALIDATION_TIMEOUT_SECONDS = 5;

  private final BaseConnection connection;
  private long validatedAt = System.nanoTime();
  private final PoolUsage usage = new PoolUsage();
  private @Nullable Ticket ticket;

  private GuardedConnection(BaseConnection connection) {
    this.connection = connection;
  }

  static Connection around(BaseConnection connection) {
    return proxy(BaseConnection.class, new GuardedConnection(connection));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] args)
      throws Throwable {
    String name = method.getName();
    if (name.equals("equals") && args != null) {
      return proxy == args[0];
    }
    usage.note(name, args);
    if (connection.isClosed()) {
      return isTidyingUp(name, args) ? null : forward(connection, method, args);
    } else if (name.equals("isValid")) {
      return isValid();
    } else if (ticket != null && ticket.isClosed()) {
      // The attempt ended without ending its transaction; the next borrower must not inherit it.
      ticket = null;
      connection.rollback();
      connection.setAutoCommit(true);
    }
    Ticket bound = ticket;
    if (name.equals("setAutoCommit") && args != null) {
      setAutoCommit((Boolean) args[0]);
      return null;
    } else if (bound == null) {
      return forward(connection, method, args);
    } else if (name.equals("commit")) {
      bound.commit(connection);
      ticket = null;
      return null;
    } else if (name.equals("rollback") && args == null) {
      bound.requireEnding("rollback()");
      ticket = null;
    }
    Object result = forward(connection, method, args);
    return result instanceof Statement statement
        ? watch(statement, method.getReturnType(), (Connection) proxy, bound)
        : result;
  }

  /** Cheap enough for every checkout, so that a broken connection never fails a second item. */
  private boolean isValid() throws SQLException {
    long now = System.nanoTime();
    if (now - validatedAt < TRUST_NANOS) {
      return true;
    }
    validatedAt = now;
    return connection.isValid(VALIDATION_TIMEOUT_SECONDS);
  }

  /** What the pool does to a returned connection. On a broken one it would only fill the log. */
  private static boolean isTidyingUp(String name, Object @Nullable [] args) {
    return name.equals("setClientInfo")
        || (name.equals("rollback") && args == null)
        || (name.equals("setAutoCommit") && args != null && (Boolean) args[0]);
  }

  private void setAutoCommit(boolean autoCommit) throws SQLException {
    if (ticket == null) {
      ticket = autoCommit ? null : Ticket.bind();
    } else if (autoCommit) {
      ticket.requireEnding("setAutoCommit(true)");
      ticket = null;
      connection.rollback();
    }
    connection.setAutoCommit(autoCommit);
  }

  /** Only the server knows whether SQL ended the transaction, and says so in its reply. */
  private Object watch(Statement statement, Class<?> type, Connection guarded, Ticket bound) {
    return proxy(
        type,
        (proxy, method, args) -> {
          String name = method.getName();
          if (name.equals("getConnection")) {
            return guarded;
          }
          Object result = forward(statement, method, args);
          boolean emptyBatch = result instanceof int[] counts && counts.length == 0;
          if (name.startsWith("execute")
              && !emptyBatch
              && connection.getTransactionState() == TransactionState.IDLE) {
            throw bound.noteEndedBySql();
          }
          return result;
        });
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            GuardedConnection.class.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static @Nullable Object forward(Object target, Method method, Object @Nullable [] args)
      throws Throwable {
    try {
      return method.invoke(target, args);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }
}
