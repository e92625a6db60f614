package org.signalbox.engine.node;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.signalbox.Alert;
import org.signalbox.Signalbox;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.application.ProcessingClasses;
import org.signalbox.engine.config.ExitSettings;
import org.signalbox.engine.function.Functions;
import org.signalbox.engine.queue.Alerts;
import org.signalbox.engine.queue.ErrorText;

/** Runs what the application asked for at the node's start, when it is idle, and at its stop. */
@ApplicationScoped
class Exits {
  private static final Logger LOG = Logger.getLogger(Exits.class.getName());

  @Inject private Application application;
  @Inject private ProcessingClasses classes;
  @Inject private Signalbox signalbox;
  @Inject private Functions functions;
  @Inject private Alerts alerts;
  private boolean idle;

  /** Before any item runs. A class that throws fails the deployment. */
  void starting() {
    for (String name : settings().startupClasses()) {
      try {
        classes.runExit(name);
      } catch (Throwable thrown) {
        throw new IllegalStateException(
            "The start-up class " + name + " threw " + ErrorText.summary(thrown));
      }
    }
  }

  void started() {
    for (String function : settings().startupFunctions()) {
      try {
        signalbox.request(function, null);
      } catch (RuntimeException e) {
        LOG.warning("The start-up function " + function + " was refused: " + e.getMessage());
      }
    }
  }

  /** Raises one alert for each idle spell. */
  void checkIdle() {
    Duration limit = settings().idleAfter();
    boolean wasIdle = idle;
    idle = limit != null && functions.idleFor().compareTo(limit) >= 0;
    if (idle && !wasIdle) {
      alerts.raise(
          Alert.Kind.IDLE,
          "",
          0,
          "No function has been called for " + functions.idleFor().toSeconds() + " s",
          null);
    }
  }

  /** After the last item. */
  void stopped() {
    for (String name : settings().shutdownClasses()) {
      try {
        classes.runExit(name);
      } catch (Throwable thrown) {
        LOG.log(Level.WARNING, "The shut-down class " + name + " threw", thrown);
      }
    }
  }

  private ExitSettings settings() {
    return application.configuration().exits();
  }
}
