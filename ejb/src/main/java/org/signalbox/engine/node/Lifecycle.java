package org.signalbox.engine.node;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.jms.BrokerLink;
import org.signalbox.engine.jmx.MBeans;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.service.RefreshRequests;
import org.signalbox.engine.service.Services;
import org.signalbox.engine.worker.Dispatcher;
import org.signalbox.engine.worker.Engine;
import org.signalbox.engine.worker.Threads;

/** The order in which the node's parts start and stop, and whether they are working. */
@ApplicationScoped
public class Lifecycle {
  /** The command that owns the JVM watches this. */
  private static final String STOPPED_PROPERTY = "signalbox.stopped";

  private static final Duration LOOK_FOR_REFRESHES = Duration.ofMillis(250);

  private enum Phase {
    STARTING,
    RUNNING,
    STOPPING
  }

  @Inject private Catalog catalog;
  @Inject private Reconfiguration reconfiguration;
  @Inject private OwnServices ownServices;
  @Inject private Services services;
  @Inject private RefreshRequests refreshRequests;
  @Inject private MBeans mbeans;
  @Inject private Engine engine;
  @Inject private Dispatcher dispatcher;
  @Inject private BrokerLink broker;
  @Inject private Membership membership;
  @Inject private Outages outages;
  @Inject private Exits exits;
  @Inject private Threads threads;
  private final Instant startedAt = Instant.now();
  private volatile boolean stopAsked;
  private volatile Phase phase = Phase.STARTING;

  /** What keeps work from arriving or running here. The node is ready when there is nothing. */
  public List<String> problems() {
    if (phase != Phase.RUNNING || isStopping()) {
      return List.of(isStopping() ? "The node is stopping" : "The node is starting");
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
    if (isStopping()) {
      throw new RefusedException(Reason.UNAVAILABLE, "The node is stopping");
    }
  }

  boolean isStopping() {
    return stopAsked || phase == Phase.STOPPING;
  }

  public Instant startedAt() {
    return startedAt;
  }

  /**
   * Stops on another thread, so that a handler may ask for it. The command then exits; on a full
   * server the application stays deployed, and does no work until it is deployed again.
   */
  public void stopSoon(boolean force) {
    stopAsked = true;
    reconfiguration.stop();
    if (force) {
      engine.hurry();
    }
    threads.start(
        "stop",
        () -> {
          stop();
          System.setProperty(STOPPED_PROPERTY, "true");
        });
  }

  /** Does all that should fail the deployment if it goes wrong. */
  void prepare() {
    catalog.queues();
    exits.starting();
  }

  /** The first tick starts the work, once the deployment lets other threads call its beans. */
  synchronized void tick() {
    if (phase == Phase.STARTING) {
      start();
    } else if (phase == Phase.RUNNING) {
      dispatcher.sweepSoon();
      exits.checkIdle();
      mbeans.update();
    }
  }

  /** Ends intake and claims everywhere at once, then stops the services one by one. */
  public synchronized void stop() {
    Phase was = phase;
    phase = Phase.STOPPING;
    if (was == Phase.RUNNING) {
      reconfiguration.stop();
      engine.stopClaiming();
    }
    if (was != Phase.STOPPING) {
      services.stopAll();
      mbeans.close();
    }
  }

  private void serveRefreshRequests() throws InterruptedException {
    refreshRequests.serve();
    Thread.sleep(LOOK_FOR_REFRESHES.toMillis());
  }

  private void start() {
    try {
      engine.start();
      ownServices.register();
      reconfiguration.start();
      engine.repeat("refresher", this::serveRefreshRequests);
      mbeans.update();
      phase = Phase.RUNNING;
      exits.started();
    } catch (RuntimeException e) {
      outages.logUnlessAway("The node could not start, and tries again", e);
    }
  }
}
