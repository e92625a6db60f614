package org.signalbox.engine.jmx;

import org.jspecify.annotations.Nullable;

/** A service on this node. */
public interface ServiceMXBean {
  String getState();

  boolean isRefreshable();

  @Nullable String getError();

  long getRefreshes();

  /** Refreshes it on every node, and says what changed on this one. */
  String refresh();
}
