package org.signalbox;

import jakarta.enterprise.inject.spi.CDI;

/**
 * The registry of a node's services. Inject it, or call {@link #get()} from static code. Refusals
 * are thrown as {@link RefusedException}.
 */
public abstract class ServiceService {
  /** For the engine, which provides the one instance. */
  protected ServiceService() {}

  /** {@return the application's registry} */
  public static ServiceService get() {
    return CDI.current().select(ServiceService.class).get();
  }

  /**
   * Adds a service. Services stop in the opposite order.
   *
   * @param name a name that is not taken
   * @param service the service
   */
  public abstract void registerService(String name, BaseService service);

  /**
   * Refreshes a service on this node, and has every other node do the same within a second.
   *
   * @param name the name under which it is registered
   */
  public abstract void refreshService(String name);

  /**
   * {@return whether a service can be refreshed}
   *
   * @param service a registered service
   */
  protected static boolean isRefreshable(BaseService service) {
    return service.refreshable();
  }

  /**
   * Lets the engine refresh a service.
   *
   * @param service a registered service
   * @throws Exception whatever the service throws
   */
  protected static void refresh(BaseService service) throws Exception {
    service.refresh();
  }

  /**
   * Lets the engine stop a service.
   *
   * @param service a registered service
   * @throws Exception whatever the service throws
   */
  protected static void stop(BaseService service) throws Exception {
    service.stop();
  }
}
