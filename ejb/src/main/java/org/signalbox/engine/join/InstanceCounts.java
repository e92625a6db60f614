package org.signalbox.engine.join;

/** How many of a join's instances are in each state that an operator cares about. */
public record InstanceCounts(long open, long overdue, long timedOut) {
  static final InstanceCounts NONE = new InstanceCounts(0, 0, 0);
}
