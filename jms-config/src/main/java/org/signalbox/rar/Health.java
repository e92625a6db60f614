package org.signalbox.rar;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Knows what is wrong with the broker, and logs each thing once. */
final class Health {
  private static final Logger LOG = Logger.getLogger(Health.class.getName());

  private final Account account;
  private final Set<String> warnings = new HashSet<>();
  private volatile Optional<String> problem;
  private boolean inOutage;

  Health(Account account) {
    this.account = account;
    problem = Optional.of("Not connected to the broker at %s yet.".formatted(account));
  }

  Optional<String> problem() {
    return problem;
  }

  void failed(BrokerException failure) {
    LOG.log(Level.FINE, "The broker failed", failure);
    if (!inOutage) {
      inOutage = true;
      LOG.warning(failure.getMessage() + " Signalbox keeps trying.");
    }
    problem = Optional.ofNullable(failure.getMessage());
  }

  void working() {
    if (inOutage) {
      inOutage = false;
      LOG.info("The broker at %s is in use again.".formatted(account));
    }
    problem = Optional.empty();
  }

  /** Reports a risk that does not keep messages from arriving. */
  void warnOnce(String warning) {
    if (warnings.add(warning)) {
      LOG.warning(warning);
    }
  }
}
