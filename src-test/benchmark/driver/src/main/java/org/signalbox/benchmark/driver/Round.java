package org.signalbox.benchmark.driver;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;

/** When each item of one measurement was submitted and started, and how often it ran. */
final class Round {
  private static final int STALL_SECONDS = 30;

  private final Payloads payloads;
  private final AtomicLongArray submittedAt;
  private final AtomicLongArray startedAt;
  private final AtomicIntegerArray runs;
  private final CountDownLatch unstarted;

  Round(int count, int payloadBytes) {
    payloads = new Payloads(payloadBytes);
    submittedAt = new AtomicLongArray(count);
    startedAt = new AtomicLongArray(count);
    runs = new AtomicIntegerArray(count);
    unstarted = new CountDownLatch(count);
  }

  int count() {
    return runs.length();
  }

  Payloads payloads() {
    return payloads;
  }

  long unstarted() {
    return unstarted.getCount();
  }

  /** The payload of an item that is about to be submitted. */
  String issue(int number) {
    String payload = payloads.numbered(number);
    submittedAt.set(number, System.nanoTime());
    return payload;
  }

  void started(String payload) {
    long now = System.nanoTime();
    int number = Payloads.numberOf(payload);
    if (runs.getAndIncrement(number) == 0) {
      startedAt.set(number, now);
      unstarted.countDown();
    }
  }

  void awaitAllStarted() throws InterruptedException {
    long before = unstarted.getCount();
    while (!unstarted.await(STALL_SECONDS, SECONDS)) {
      long left = unstarted.getCount();
      if (left == before) {
        throw new IllegalStateException("%d of %d items never ran".formatted(left, count()));
      }
      before = left;
    }
  }

  long countRunExactlyOnce() {
    return IntStream.range(0, count()).filter(number -> runs.get(number) == 1).count();
  }

  /** Nanoseconds from submission to the handler's start, by nearest rank. */
  long latency(int percentile) {
    long[] sorted =
        IntStream.range(0, count())
            .mapToLong(number -> startedAt.get(number) - submittedAt.get(number))
            .sorted()
            .toArray();
    return sorted[(int) Math.ceil(sorted.length * percentile / 100.0) - 1];
  }
}
