package org.signalbox.benchmark.driver;

import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;

/** Threads that share out numbers. */
record Crowd(int size, ThreadFactory threads) {
  interface Action {
    void run(int number) throws Exception;
  }

  /** Runs the action for 0, step, twice the step and so on, below {@code count}. */
  void share(int count, int step, Action action) throws InterruptedException, ExecutionException {
    var next = new AtomicInteger();
    Callable<Boolean> share =
        () -> {
          for (int number; (number = next.getAndAdd(step)) < count; ) {
            action.run(number);
          }
          return true;
        };
    ExecutorService pool = Executors.newFixedThreadPool(size, threads);
    try {
      for (Future<Boolean> done : pool.invokeAll(Collections.nCopies(size, share))) {
        done.get();
      }
    } finally {
      pool.shutdown();
    }
  }
}
