package org.signalbox;

/**
 * A part of the application that can be refreshed without a restart, and is stopped in order.
 * Register it with {@link ServiceService}.
 */
public abstract class BaseService {
  /** For subclasses. */
  protected BaseService() {}

  /** {@return whether the service can be refreshed} */
  protected abstract boolean refreshable();

  /**
   * Reads again whatever the service has cached. Two refreshes of one service never overlap.
   *
   * @throws Exception to fail the refresh, whose caller is told why
   */
  protected abstract void doRefresh() throws Exception;

  /**
   * Releases the service's resources. After ten seconds, the node goes on without waiting.
   *
   * @throws Exception which is logged, and stops no other service from stopping
   */
  protected abstract void stop() throws Exception;

  /** Not public, so that only {@link ServiceService} can refresh a service. */
  final void refresh() throws Exception {
    if (!refreshable()) {
      throw new IllegalStateException("The service is not refreshable");
    }
    doRefresh();
  }
}
