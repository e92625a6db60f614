package org.signalbox.rar;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/**
 * A thread that stops when asked, and is never interrupted while inside the engine.
 *
 * <p>The server's work manager would not do: there is one blocked thread for each JMS queue, and
 * its pool is small and shared.
 */
final class Worker {
  private final Thread thread;
  private final CountDownLatch stop = new CountDownLatch(1);
  private boolean idle;

  Worker(String name, Runnable task) {
    // Inherits neither the deploying thread's invocation context nor its class loader.
    thread = new Thread(null, task, "signalbox-" + name, 0, false);
    thread.setContextClassLoader(Worker.class.getClassLoader());
    thread.setDaemon(true);
  }

  void start() {
    thread.start();
  }

  synchronized void stop() {
    stop.countDown();
    if (idle) {
      thread.interrupt();
    }
  }

  boolean isStopping() {
    return stop.getCount() == 0;
  }

  /** Until {@link #endIdle}, a stop interrupts this worker. */
  synchronized void beginIdle() {
    idle = true;
    if (isStopping()) {
      thread.interrupt();
    }
  }

  synchronized void endIdle() {
    idle = false;
    Thread.interrupted();
  }

  /** Sleeps, but no longer than until a stop. */
  void pause(Duration time) throws InterruptedException {
    stop.await(time.toMillis(), MILLISECONDS);
  }

  /** Waits for the thread to end, and says whether it has. */
  boolean join(Duration limit) throws InterruptedException {
    thread.join(Math.max(1, limit.toMillis()));
    return !thread.isAlive();
  }
}
