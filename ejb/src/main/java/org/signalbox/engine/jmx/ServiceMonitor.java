package org.signalbox.engine.jmx;

import org.jspecify.annotations.Nullable;
import org.signalbox.engine.service.Services;

/** One service's MBean. */
record ServiceMonitor(String name, Services services, Operator operator) implements ServiceMXBean {

  @Override
  public String getState() {
    return services.find(name).state().name();
  }

  @Override
  public boolean isRefreshable() {
    return services.find(name).refreshable();
  }

  @Override
  public @Nullable String getError() {
    return services.find(name).error();
  }

  @Override
  public long getRefreshes() {
    return services.find(name).refreshes();
  }

  @Override
  public String refresh() {
    return operator
        .act("refresh service " + name, () -> services.refreshEverywhere(name))
        .toString();
  }
}
