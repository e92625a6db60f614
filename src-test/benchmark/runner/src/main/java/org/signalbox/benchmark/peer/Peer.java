package org.signalbox.benchmark.peer;

import org.signalbox.benchmark.driver.Subject;

/** A product that Signalbox is compared with. */
interface Peer extends Subject {
  /** Runs nothing until resumed, so that a backlog builds up. */
  default void pause() {
    throw new UnsupportedOperationException("This peer's backlog is held by its broker");
  }

  default void resume() {
    throw new UnsupportedOperationException("This peer's backlog is held by its broker");
  }
}
