package org.signalbox.engine.service;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A service on this node, for an operator.
 *
 * @param error what keeps it from working, or else why its last refresh failed
 */
public record ServiceView(
    String name,
    boolean refreshable,
    State state,
    @Nullable String error,
    long refreshes,
    @Nullable Instant refreshedAt) {
  /** A service whose refresh failed is still {@code RUNNING}. */
  public enum State {
    RUNNING,
    FAILED,
    STOPPED
  }
}
