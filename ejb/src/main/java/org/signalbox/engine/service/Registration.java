package org.signalbox.engine.service;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.signalbox.BaseService;

/** A registered service, and what has become of it. Its monitor keeps refreshes apart. */
final class Registration {
  static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

  /** Stands in for what only Signalbox's own services can say. */
  private static final EngineService PLAIN = new EngineService();

  final String name;
  final BaseService service;
  final EngineService details;

  private final AtomicLong refreshes = new AtomicLong();
  private volatile @Nullable Instant refreshedAt;
  private volatile @Nullable String refreshError;
  private volatile boolean stopped;

  Registration(String name, BaseService service) {
    this.name = name;
    this.service = service;
    this.details = service instanceof EngineService own ? own : PLAIN;
  }

  void noteRefreshed() {
    refreshes.incrementAndGet();
    refreshedAt = Instant.now();
    refreshError = null;
  }

  void noteRefreshFailed(String error) {
    refreshError = error;
  }

  void noteStopped() {
    stopped = true;
  }

  ServiceView view(boolean refreshable) {
    Optional<String> problem = details.problem();
    ServiceView.State working =
        problem.isEmpty() ? ServiceView.State.RUNNING : ServiceView.State.FAILED;
    return new ServiceView(
        name,
        refreshable,
        stopped ? ServiceView.State.STOPPED : working,
        problem.orElse(refreshError),
        refreshes.get(),
        refreshedAt);
  }
}
