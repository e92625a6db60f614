package org.signalbox.engine.jmx;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.function.Function;
import java.util.function.Supplier;
import org.signalbox.RefusedException;
import org.signalbox.engine.access.Audit;
import org.signalbox.engine.database.DatabaseException;

/** Acts for whoever is at a JMX client. */
@ApplicationScoped
class Operator {
  private static final String USER = "jmx";

  @Inject private Audit audit;

  <T> T act(String action, Supplier<T> work) {
    try {
      T result = work.get();
      audit.record(USER, action);
      return result;
    } catch (RefusedException | DatabaseException e) {
      audit.record(USER, action, false, String.valueOf(e.getMessage()));
      throw forClient(action, e);
    }
  }

  <T> T read(String name, Function<String, T> reader) {
    try {
      return reader.apply(name);
    } catch (RefusedException | DatabaseException e) {
      throw forClient("read " + name, e);
    }
  }

  /** Of a class that every client has, and so without its cause. */
  private static IllegalStateException forClient(String action, RuntimeException failure) {
    return new IllegalStateException(action + ": " + failure.getMessage());
  }
}
