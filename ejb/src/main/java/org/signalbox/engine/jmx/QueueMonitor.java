package org.signalbox.engine.jmx;

import org.signalbox.engine.admin.QueueFigures;
import org.signalbox.engine.admin.Queues;
import org.signalbox.engine.admin.ThreadCounts;

/** One queue's MBean. */
record QueueMonitor(String name, Queues queues, ThreadCounts threads, Operator operator)
    implements QueueMXBean {

  @Override
  public boolean isPaused() {
    return figures().paused();
  }

  @Override
  public int getThreads() {
    return figures().threads();
  }

  @Override
  public int getDisabledThreads() {
    return figures().disabled();
  }

  @Override
  public long getTodo() {
    return figures().todo();
  }

  @Override
  public long getReady() {
    return figures().ready();
  }

  @Override
  public long getRunning() {
    return figures().running();
  }

  @Override
  public long getStalled() {
    return figures().stalled();
  }

  @Override
  public long getFailed() {
    return figures().failed();
  }

  @Override
  public long getDone() {
    return figures().done();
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

  private QueueFigures figures() {
    return operator.read(name, queues::figures);
  }
}
