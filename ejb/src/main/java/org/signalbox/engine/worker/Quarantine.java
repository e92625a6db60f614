package org.signalbox.engine.worker;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Clears the node for an item that is suspected of killing it. Both waits are bounded, so that
 * neither a slow suspect nor a slow neighbour stops the node.
 */
@ApplicationScoped
class Quarantine {
  /** Held while handlers run. */
  interface Pass extends AutoCloseable {
    @Override
    void close();
  }

  private static final long WAIT_FOR_OTHERS = Duration.ofSeconds(2).toNanos();
  private static final long HOLD_OTHERS = Duration.ofSeconds(5).toNanos();

  private final AtomicInteger running = new AtomicInteger();
  private volatile boolean closed;
  private long closedUntil;
  private long trials;

  /** Handlers that outlasted the previous wait, and are not waited for again. */
  private int stragglers;

  Pass enter() throws InterruptedException {
    running.incrementAndGet();
    while (closed) {
      leave();
      awaitOpen();
      running.incrementAndGet();
    }
    return this::leave;
  }

  private void leave() {
    running.decrementAndGet();
    if (closed) {
      synchronized (this) {
        notifyAll();
      }
    }
  }

  synchronized Pass enterAlone() throws InterruptedException {
    awaitOpen();
    long deadline = System.nanoTime() + WAIT_FOR_OTHERS;
    closed = true;
    closedUntil = deadline + HOLD_OTHERS;
    while (running.get() > stragglers && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    stragglers = running.getAndIncrement();
    long trial = ++trials;
    return () -> leaveAlone(trial);
  }

  private synchronized void leaveAlone(long trial) {
    running.decrementAndGet();
    closed = closed && trial != trials;
    notifyAll();
  }

  private synchronized void awaitOpen() throws InterruptedException {
    while (closed && closedUntil - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, closedUntil - System.nanoTime());
    }
    closed = false;
  }
}
