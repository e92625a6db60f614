package org.signalbox.engine.join;

/** Where an instance of a join stands. */
public enum InstanceState {
  OPEN,
  /** Kept until its time-out, so that it cannot fire again. */
  FIRED,
  TIMED_OUT
}
