package org.signalbox.engine.service;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.signalbox.BaseService;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.ServiceService;
import org.signalbox.engine.cluster.Nodes;
import org.signalbox.engine.config.Changes;
import org.signalbox.engine.config.ConfigurationException;
import org.signalbox.engine.database.DatabaseException;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.queue.ErrorText;
import org.signalbox.engine.queue.Refusals;

/** This node's services, in the order in which they were registered. */
@ApplicationScoped
public class Services extends ServiceService {
  /** The service whose refresh reads the configuration again. {@code R__claim.sql} knows it too. */
  public static final String CONFIG = "config";

  private static final Logger LOG = Logger.getLogger(Services.class.getName());

  @Inject private Nodes nodes;

  private final List<Registration> registered = new CopyOnWriteArrayList<>();
  private volatile boolean stopping;

  @Override
  public synchronized void registerService(String name, BaseService service) {
    Limits.requireName("The service's name", name);
    Objects.requireNonNull(service, "service");
    requireRunning();
    if (names().contains(name) || (name.equals(CONFIG) && !(service instanceof EngineService))) {
      throw new RefusedException(
          Reason.CONFLICT,
          "A service named '%s' is registered already".formatted(ErrorText.clean(name)));
    }
    registered.add(new Registration(name, service));
  }

  @Override
  public void refreshService(String name) {
    refreshEverywhere(name);
  }

  /** Returns what changed on this node. */
  public Changes refreshEverywhere(String name) {
    return refresh(
        name,
        registration -> {
          registration.details.checkRefresh();
          nodes.askOthersToRefresh(name);
        });
  }

  public List<String> names() {
    return registered.stream().map(registration -> registration.name).toList();
  }

  public List<ServiceView> list() {
    return registered.stream().map(Services::view).toList();
  }

  public ServiceView find(String name) {
    return view(named(name));
  }

  /** Forgets a service that has been stopped. */
  public void remove(BaseService service) {
    registered.removeIf(registration -> registration.service == service);
  }

  /** Stops them all, the latest first, whatever any of them does. */
  public void stopAll() {
    synchronized (this) {
      stopping = true;
    }
    List<Registration> latestFirst = new ArrayList<>(registered);
    Collections.reverse(latestFirst);
    latestFirst.forEach(Services::stopInTime);
  }

  void refreshHere(String name) {
    refresh(name, registration -> {});
  }

  private Changes refresh(String name, Consumer<Registration> first) {
    Registration registration = named(name);
    if (!isRefreshable(registration.service)) {
      throw new RefusedException(
          Reason.CONFLICT, "The service '%s' is not refreshable".formatted(ErrorText.clean(name)));
    }
    synchronized (registration) {
      requireRunning();
      try {
        first.accept(registration);
        refresh(registration.service);
        registration.noteRefreshed();
        return registration.details.changes();
      } catch (Exception | LinkageError e) {
        RefusedException refusal = refusal(name, e);
        registration.noteRefreshFailed(String.valueOf(refusal.getMessage()));
        throw refusal;
      }
    }
  }

  private static RefusedException refusal(String name, Throwable cause) {
    if (cause instanceof ConfigurationException) {
      return new RefusedException(
          Reason.MALFORMED, "Nothing was changed. " + cause.getMessage(), cause);
    }
    return new RefusedException(
        cause instanceof DatabaseException ? Reason.UNAVAILABLE : Reason.CONFLICT,
        "The service '%s' was not refreshed: %s"
            .formatted(ErrorText.clean(name), ErrorText.summary(cause)),
        cause);
  }

  /** On a plain thread, because a server that is stopping starts no managed ones. */
  private static void stopInTime(Registration registration) {
    FutureTask<Boolean> stop =
        new FutureTask<>(
            () -> {
              stop(registration.service);
              return true;
            });
    Thread thread = new Thread(stop, "signalbox-stop-service");
    thread.setDaemon(true);
    thread.start();
    String service = "The service '" + ErrorText.clean(registration.name) + "'";
    try {
      stop.get(registration.details.timeToStop().toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      LOG.log(Level.WARNING, service + " threw as it stopped", e.getCause());
    } catch (TimeoutException | InterruptedException e) {
      stop.cancel(true);
      LOG.warning(service + " did not stop in time, and is left behind");
    }
    registration.noteStopped();
  }

  private void requireRunning() {
    if (stopping) {
      throw new RefusedException(Reason.UNAVAILABLE, "The node is stopping");
    }
  }

  private Registration named(String name) {
    return registered.stream()
        .filter(registration -> registration.name.equals(name))
        .findFirst()
        .orElseThrow(() -> Refusals.unknown("service", name, names()));
  }

  private static ServiceView view(Registration registration) {
    return registration.view(isRefreshable(registration.service));
  }
}
