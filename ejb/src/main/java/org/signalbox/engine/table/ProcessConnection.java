package org.signalbox.engine.table;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lends {@code onMessage} the connection on which its row is processed. */
public final class ProcessConnection implements AutoCloseable {
  private static final ThreadLocal<Connection> CURRENT = new ThreadLocal<>();
  private static final Set<String> ENDINGS = Set.of("commit", "rollback", "setAutoCommit");

  ProcessConnection(Connection connection) {
    CURRENT.set(connection);
  }

  public static Connection current() {
    Connection connection = CURRENT.get();
    if (connection == null) {
      throw new IllegalStateException("This thread is not processing a queue table's row");
    }
    return (Connection)
        Proxy.newProxyInstance(
            ProcessConnection.class.getClassLoader(),
            new Class<?>[] {Connection.class},
            (proxy, method, args) -> forward(connection, method, args));
  }

  @Override
  public void close() {
    CURRENT.remove();
  }

  private static @Nullable Object forward(
      Connection connection, Method method, Object @Nullable [] args) throws Throwable {
    if (method.getName().equals("close")) {
      return null;
    } else if (ENDINGS.contains(method.getName())
        && (args == null || Boolean.TRUE.equals(args[0]))) {
      throw new SQLException(
          "onMessage may not call %s: Signalbox commits when it returns and rolls back when it throws"
              .formatted(method.getName()));
    }
    try {
      return method.invoke(connection, args);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }
}
