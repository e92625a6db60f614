package org.signalbox.test.faults;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Every flow at once, at a steady pace and in bursts of seeded sizes. */
final class Load implements AutoCloseable {
  private static final int LARGEST_BURST = 30;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<Flow, Future<Integer>> senders = new EnumMap<>(Flow.class);
  private final CountDownLatch finishing = new CountDownLatch(1);
  private final AtomicInteger resends = new AtomicInteger();
  private final Cluster cluster;
  private final double itemsPerSecond;
  private final int leastItems;

  Load(Cluster cluster, long seed, double itemsPerSecond, int leastItems) {
    this.cluster = cluster;
    this.itemsPerSecond = itemsPerSecond;
    this.leastItems = leastItems;
    Random seeds = new Random(seed);
    for (Flow flow : Flow.values()) {
      Random random = new Random(seeds.nextLong());
      senders.put(flow, threads.submit(() -> send(flow, random)));
    }
  }

  /**
   * Sends what is lacking of the least number, and returns how many numbers each flow had accepted.
   */
  Map<Flow, Integer> finish() throws InterruptedException, ExecutionException {
    finishing.countDown();
    Map<Flow, Integer> accepted = new EnumMap<>(Flow.class);
    for (var sender : senders.entrySet()) {
      accepted.put(sender.getKey(), sender.getValue().get());
    }
    return accepted;
  }

  int resends() {
    return resends.get();
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private int send(Flow flow, Random random) throws IOException, InterruptedException {
    double share = flow.percent / 100.0 / flow.itemsPerNumber();
    long began = System.nanoTime();
    int accepted = 0;
    try (Sender sender = new Sender(cluster, flow, "load")) {
      while (true) {
        long due = began + (long) (accepted / (itemsPerSecond * share) * 1e9);
        if (finishing.await(due - System.nanoTime(), TimeUnit.NANOSECONDS)
            && accepted >= leastItems * share) {
          resends.addAndGet(sender.resends());
          return accepted;
        }
        int end = accepted + 1 + random.nextInt(LARGEST_BURST);
        sender.send(IntStream.range(accepted, end).boxed().toList());
        accepted = end;
      }
    }
  }
}
