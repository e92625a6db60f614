package org.signalbox.engine.service;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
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

  /** The service that runs items. Refreshing it reads the stored numbers of threads again. */
  public static final String WORKERS = "signalbox.workers";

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
    return refreshNamed(name, () -> nodes.askOthersToRefresh(name));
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
    latestFirst.forEach(registration -> registration.stopInTime(service -> stop(service)));
  }

  void refreshHere(String name) {
    refreshNamed(name, () -> {});
  }

  private Changes refreshNamed(String name, Runnable askOthers) {
    Registration registration = named(name);
    if (!isRefreshable(registration.service)) {
      throw new RefusedException(
          Reason.CONFLICT, "The service '%s' is not refreshable".formatted(ErrorText.clean(name)));
    }
    synchronized (registration) {
      requireRunning();
      try {
        Changes changes = refresh(registration.service, askOthers);
        registration.noteRefreshed();
        return changes;
      } catch (Exception | LinkageError e) {
        RefusedException refusal = refusal(name, e);
        registration.noteRefreshFailed(String.valueOf(refusal.getMessage()));
        throw refusal;
      }
    }
  }

  private static Changes refresh(BaseService service, Runnable askOthers) throws Exception {
    if (service instanceof EngineService own) {
      return own.refresh(askOthers);
    }
    askOthers.run();
    refresh(service);
    return Changes.NONE;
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
