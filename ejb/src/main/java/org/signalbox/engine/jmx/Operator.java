package org.signalbox.engine.jmx;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.function.Supplier;
import org.signalbox.RefusedException;
import org.signalbox.engine.access.Audit;
import org.signalbox.engine.database.DatabaseException;

/** Acts for whoever is at a JMX client. */
@ApplicationScoped
class Operator {
  private static final String USER = "jmx";

  @Inject private Audit audit;

  /** A refusal is passed on as a class that every client has. */
  <T> T act(String action, Supplier<T> work) {
    try {
      T result = work.get();
      audit.record(USER, action);
      return result;
    } catch (RefusedException | DatabaseException e) {
      audit.record(USER, action, false, String.valueOf(e.getMessage()));
      throw new IllegalStateException(action + ": " + e.getMessage());
    }
  }
}
