package org.signalbox.engine.jmx;

import org.jspecify.annotations.Nullable;
import org.signalbox.engine.service.ServiceView;
import org.signalbox.engine.service.Services;

/** One service's MBean. */
record ServiceMonitor(String name, Services services, Operator operator) implements ServiceMXBean {

  @Override
  public String getState() {
    return view().state().name();
  }

  @Override
  public boolean isRefreshable() {
    return view().refreshable();
  }

  @Override
  public @Nullable String getError() {
    return view().error();
  }

  @Override
  public long getRefreshes() {
    return view().refreshes();
  }

  @Override
  public String refresh() {
    return operator
        .act("refresh service " + name, () -> services.refreshEverywhere(name))
        .toString();
  }

  private ServiceView view() {
    return operator.read(name, services::find);
  }
}
