package org.signalbox.engine.node;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.ejb.DependsOn;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.Timeout;
import jakarta.ejb.TimerConfig;
import jakarta.ejb.TimerService;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Duration;

/** Ties the node's life to the application's, and keeps the timer that sweeps for work. */
@Singleton(name = "SignalboxNode")
@Startup
@DependsOn("SignalboxReservations")
@TransactionManagement(TransactionManagementType.BEAN)
public class Node {
  private static final Duration SWEEP_INTERVAL = Duration.ofSeconds(1);

  @Resource private TimerService timers;
  @Inject private Lifecycle lifecycle;

  @PostConstruct
  void deploy() {
    lifecycle.prepare();
    timers.createIntervalTimer(0, SWEEP_INTERVAL.toMillis(), new TimerConfig(null, false));
  }

  @Timeout
  void sweep() {
    lifecycle.tick();
  }

  @PreDestroy
  void undeploy() {
    lifecycle.stop();
  }
}
