package org.signalbox.engine.node;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.jms.BrokerLink;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.worker.Dispatcher;
import org.signalbox.engine.worker.Engine;

/** The order in which the node's parts start and stop, and whether they are working. */
@ApplicationScoped
public class Lifecycle {
  private enum Phase {
    STARTING,
    RUNNING,
    STOPPING
  }

  @Inject private Catalog catalog;
  @Inject private Instance<Feature> features;
  @Inject private Engine engine;
  @Inject private Dispatcher dispatcher;
  @Inject private BrokerLink broker;
  @Inject private Membership membership;
  @Inject private Outages outages;
  private volatile Phase phase = Phase.STARTING;

  /** What keeps work from arriving or running here. The node is ready when there is nothing. */
  public List<String> problems() {
    if (phase != Phase.RUNNING) {
      return List.of(phase == Phase.STARTING ? "The node is starting" : "The node is stopping");
    }
    List<String> problems = new ArrayList<>();
    outages.current().ifPresent(problems::add);
    if (problems.isEmpty() && !membership.holdsLease()) {
      problems.add("The node has not renewed its lease");
    }
    broker.problem().ifPresent(problems::add);
    return problems;
  }

  /** Refuses senders from outside once the node is stopping. */
  public void requireOpen() {
    if (phase == Phase.STOPPING) {
      throw new RefusedException(Reason.UNAVAILABLE, "The node is stopping");
    }
  }

  /** Does all that should fail the deployment if it goes wrong. */
  void prepare() {
    catalog.queues();
  }

  /** The first tick starts the work, once the deployment lets other threads call its beans. */
  synchronized void tick() {
    if (phase == Phase.STARTING) {
      start();
    } else if (phase == Phase.RUNNING) {
      dispatcher.sweepSoon();
    }
  }

  /** Ends intake, and waits for running items. */
  public synchronized void stop() {
    boolean wasRunning = phase == Phase.RUNNING;
    phase = Phase.STOPPING;
    if (wasRunning) {
      broker.close();
      features.forEach(Feature::stop);
      try {
        engine.stop();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void start() {
    try {
      engine.start();
      broker.open();
      features.forEach(Feature::start);
      phase = Phase.RUNNING;
    } catch (RuntimeException e) {
      outages.logUnlessAway("The node could not start, and tries again", e);
    }
  }
}
