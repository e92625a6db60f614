package org.signalbox.engine.service;

import java.time.Duration;
import java.util.Optional;
import org.signalbox.BaseService;
import org.signalbox.engine.config.Changes;

/** One of Signalbox's own parts, as a service. By default it has nothing to refresh or stop. */
public class EngineService extends BaseService {
  @Override
  protected boolean refreshable() {
    return false;
  }

  @Override
  protected void doRefresh() {}

  @Override
  protected void stop() throws InterruptedException {}

  /** What keeps it from working. */
  protected Optional<String> problem() {
    return Optional.empty();
  }

  /** Throws if a refresh would fail, before any other node is asked for one. */
  protected void checkRefresh() {}

  /** What its last refresh changed. */
  protected Changes changes() {
    return Changes.NONE;
  }

  protected Duration timeToStop() {
    return Registration.TIME_TO_STOP;
  }
}
