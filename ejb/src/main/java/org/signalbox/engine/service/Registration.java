package org.signalbox.engine.service;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.signalbox.BaseService;
import org.signalbox.engine.queue.ErrorText;

/** A registered service, and what has become of it. Its monitor keeps refreshes apart. */
final class Registration {
  static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

  private static final Logger LOG = Logger.getLogger(Registration.class.getName());

  /** Only a {@code ServiceService} may stop a service. */
  interface Stopper {
    void stop(BaseService service) throws Exception;
  }

  /** Stands in for what only Signalbox's own services can say. */
  private static final EngineService PLAIN = new EngineService();

  final String name;
  final BaseService service;
  private final EngineService details;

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

  /** On a plain thread, because a server that is stopping starts no managed ones. */
  void stopInTime(Stopper stopper) {
    FutureTask<Boolean> stop =
        new FutureTask<>(
            () -> {
              stopper.stop(service);
              return true;
            });
    Thread thread = new Thread(stop, "signalbox-stop-service");
    thread.setDaemon(true);
    thread.start();
    String subject = "The service '" + ErrorText.clean(name) + "'";
    try {
      stop.get(details.timeToStop().toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      LOG.log(Level.WARNING, subject + " threw as it stopped", e.getCause());
    } catch (TimeoutException | InterruptedException e) {
      stop.cancel(true);
      LOG.warning(subject + " did not stop in time, and is left behind");
    }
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
