package org.signalbox.engine.worker;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Lets only a few of a node's queues claim at once. With many busy queues, each then waits its turn
 * and takes many items, where claims of one item each would use up the database.
 */
@ApplicationScoped
class ClaimTurns {
  /** Held during a claim. */
  interface Turn extends AutoCloseable {
    @Override
    void close();
  }

  /** A claim that takes longer is waiting for something, and must not hold up the others. */
  private static final long LONGEST_TURN_MILLIS = 20;

  private final Lock line = new ReentrantLock(true);
  private final BlockingQueue<Thread> claiming =
      new ArrayBlockingQueue<>(Runtime.getRuntime().availableProcessors());

  Turn await() {
    Thread self = Thread.currentThread();
    line.lock();
    try {
      while (!claiming.offer(self, LONGEST_TURN_MILLIS, TimeUnit.MILLISECONDS)) {
        claiming.poll();
      }
    } catch (InterruptedException e) {
      // Meant for a handler that has ended. This claim goes out of turn.
    } finally {
      line.unlock();
    }
    return () -> claiming.remove(self);
  }
}
