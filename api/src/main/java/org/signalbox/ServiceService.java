package org.signalbox;

import jakarta.enterprise.inject.spi.CDI;

/**
 * The registry of a node's services. Inject it, or call {@link #get()} from static code. Refusals
 * are thrown as {@link RefusedException}.
 */
public abstract class ServiceService {
  protected ServiceService() {}

  /** The application's registry. */
  public static ServiceService get() {
    return CDI.current().select(ServiceService.class).get();
  }

  /** Adds a service under a name that is not taken. Services stop in the opposite order. */
  public abstract void registerService(String name, BaseService service);

  /** Refreshes a service on this node, and has every other node do the same within a second. */
  public abstract void refreshService(String name);

  protected static boolean isRefreshable(BaseService service) {
    return service.refreshable();
  }

  protected static void refresh(BaseService service) throws Exception {
    service.refresh();
  }

  protected static void stop(BaseService service) throws Exception {
    service.stop();
  }
}
