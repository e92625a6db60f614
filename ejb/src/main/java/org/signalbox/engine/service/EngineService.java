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

  /** Returns what changed. One that can refuse a refresh does so before it asks the other nodes. */
  protected Changes refresh(Runnable askOthers) {
    askOthers.run();
    doRefresh();
    return Changes.NONE;
  }

  protected Duration timeToStop() {
    return Registration.TIME_TO_STOP;
  }
}
