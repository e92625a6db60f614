package org.signalbox.test.node;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.concurrent.Flow;

/** A bean that fails any deployment. */
@ApplicationScoped
class Unsatisfied {
  @Inject Flow.Subscription missing;
}
