package org.signalbox.engine.jmx;

/** A queue. The figures are the cluster's, and the operations act on all of it. */
public interface QueueMXBean {
  boolean isPaused();

  int getThreads();

  int getDisabledThreads();

  long getTodo();

  long getReady();

  long getRunning();

  long getStalled();

  long getFailed();

  long getDone();

  void pause();

  void resume();

  void enable();

  /** With 0, the configured number holds again. */
  void changeThreads(int threads);
}
