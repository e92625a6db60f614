package org.signalbox.engine.jmx;

import org.signalbox.engine.admin.Queues;
import org.signalbox.engine.service.ThreadCounts;

/** One queue's MBean. */
record QueueMonitor(String name, Queues queues, ThreadCounts threads, Operator operator)
    implements QueueMXBean {

  @Override
  public boolean isPaused() {
    return queues.figures(name).paused();
  }

  @Override
  public int getThreads() {
    return queues.figures(name).threads();
  }

  @Override
  public int getDisabledThreads() {
    return queues.figures(name).disabled();
  }

  @Override
  public long getTodo() {
    return queues.figures(name).todo();
  }

  @Override
  public long getReady() {
    return queues.figures(name).ready();
  }

  @Override
  public long getRunning() {
    return queues.figures(name).running();
  }

  @Override
  public long getStalled() {
    return queues.figures(name).stalled();
  }

  @Override
  public long getFailed() {
    return queues.figures(name).failed();
  }

  @Override
  public long getDone() {
    return queues.figures(name).done();
  }

  @Override
  public void pause() {
    operator.act("pause queue " + name, () -> queues.pause(name));
  }

  @Override
  public void resume() {
    operator.act("resume queue " + name, () -> queues.resume(name));
  }

  @Override
  public void enable() {
    operator.act("enable queue " + name, () -> queues.enable(name));
  }

  @Override
  public void changeThreads(int count) {
    operator.act(
        "change threads of queue %s to %d".formatted(name, count),
        () -> threads.change(name, count == 0 ? null : count));
  }
}
