package org.signalbox.engine.node;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.Changes;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.ConfigurationException;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.worker.Dispatcher;

/** Moves a running node from one configuration to the next, and stops what that has started. */
@ApplicationScoped
class Reconfiguration {
  private record Plan(Configuration configuration, Catalog.Contents contents, Changes changes) {}

  @Inject private Application application;
  @Inject private Catalog catalog;
  @Inject private Dispatcher dispatcher;
  @Inject private Instance<Feature> features;

  private boolean running;

  synchronized void start() {
    running = true;
    features.forEach(feature -> feature.follow(application.configuration()));
  }

  /** Ends all intake at once. Nothing starts again after this. */
  synchronized void stop() {
    running = false;
    features.forEach(Feature::stop);
  }

  synchronized Changes followFile(Runnable onceValid) {
    Plan plan = plan(application.read());
    onceValid.run();
    apply(plan);
    start();
    return plan.changes();
  }

  synchronized void followStoredThreads() {
    apply(plan(application.configuration()));
  }

  private Plan plan(Configuration next) {
    if (!running) {
      throw new RefusedException(Reason.UNAVAILABLE, "The node is not running");
    }
    Changes changes = Changes.between(application.configuration(), next);
    try {
      return new Plan(next, catalog.plan(next), changes);
    } catch (IllegalStateException | RefusedException unusableHandler) {
      throw new ConfigurationException("handler", String.valueOf(unusableHandler.getMessage()));
    }
  }

  /** The runners go first, so that no old one meets an item that only the new can run. */
  private void apply(Plan plan) {
    dispatcher.follow(plan.contents().queues());
    application.use(plan.configuration());
    catalog.use(plan.contents());
  }
}
