package org.signalbox.benchmark.driver;

import static java.lang.Integer.parseInt;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/** Generates load from inside a side's JVM. Every side runs this same code. */
public final class Driver {
  public static final int PARTS_PER_JOIN = 5;
  public static final int QUEUES_PER_CALL = 3;

  private static final int FILL_THREADS = 64;
  private static final int FILL_CHUNK = 100;
  private static final LongAdder TALLY = new LongAdder();

  /** Static, because a product's handlers have no way to be handed the driver. */
  private static volatile Round round = new Round(0, Payloads.MIN_BYTES);

  private final Subject subject;
  private final ThreadFactory threads;

  public Driver(Subject subject, ThreadFactory threads) {
    this.subject = subject;
    this.threads = threads;
  }

  /** One handler calls this for each item of a round. */
  public static void started(String payload) {
    round.started(payload);
  }

  /** For the items of a backlog that is too large to follow one by one. */
  public static void tally() {
    TALLY.increment();
  }

  /** Carries out a {@link Command}, and returns its answer or else 0. */
  public long execute(String line) throws InterruptedException, ExecutionException {
    List<String> words = List.of(line.split(" "));
    switch (Command.valueOf(words.get(0))) {
      case BEGIN -> begin(parseInt(words.get(1)), parseInt(words.get(2)));
      case SUBMIT -> submit(Task.valueOf(words.get(1)), parseInt(words.get(2)));
      case JOIN -> join(parseInt(words.get(1)));
      case CALL -> inParallel(parseInt(words.get(1)), 1, this::call);
      case PACE -> pace(Task.valueOf(words.get(1)), parseInt(words.get(2)));
      case FILL -> fill(Task.valueOf(words.get(1)));
      case SEND -> send(words);
      case TALLY -> {
        return TALLY.sum();
      }
      case HEAP -> {
        return liveHeap();
      }
      case UNSTARTED -> {
        return round.unstarted();
      }
      case AWAIT -> round.awaitAllStarted();
      case COUNT -> {
        return round.countRunExactlyOnce();
      }
      case LATENCY -> {
        return round.latency(parseInt(words.get(1)));
      }
    }
    return 0;
  }

  private static void begin(int count, int payloadBytes) {
    round = new Round(count, payloadBytes);
  }

  private void submit(Task task, int threadCount) throws InterruptedException, ExecutionException {
    inParallel(threadCount, 1, number -> subject.submit(task, round.issue(number)));
  }

  private void join(int threadCount) throws InterruptedException, ExecutionException {
    inParallel(
        threadCount,
        PARTS_PER_JOIN,
        first -> {
          for (int part = 0; part < PARTS_PER_JOIN; part++) {
            subject.addPart("order-" + first, "part-" + part, round.issue(first + part));
          }
        });
  }

  /** A call counts as run once every queue has answered with its input. */
  private void call(int number) {
    String payload = round.issue(number);
    if (subject.call(payload).equals(Collections.nCopies(QUEUES_PER_CALL, payload))) {
      started(payload);
    }
  }

  private void pace(Task task, int perSecond) throws InterruptedException {
    long start = System.nanoTime();
    for (int number = 0; number < round.count(); number++) {
      NANOSECONDS.sleep(start + SECONDS.toNanos(number) / perSecond - System.nanoTime());
      subject.submit(task, round.issue(number));
    }
  }

  private void fill(Task task) throws InterruptedException, ExecutionException {
    inParallel(
        FILL_THREADS,
        FILL_CHUNK,
        first -> {
          IntStream chunk = IntStream.range(first, Math.min(first + FILL_CHUNK, round.count()));
          subject.submitAll(task, chunk.mapToObj(round::issue).toList());
        });
  }

  private void inParallel(int threadCount, int step, Crowd.Action action)
      throws InterruptedException, ExecutionException {
    new Crowd(threadCount, threads).share(round.count(), step, action);
  }

  private void send(List<String> words) throws InterruptedException, ExecutionException {
    new Load(
            Feature.valueOf(words.get(1)),
            parseInt(words.get(2)),
            parseInt(words.get(3)),
            parseInt(words.get(4)))
        .send(round.count(), round.payloads(), subject::send, threads);
  }

  private static long liveHeap() {
    MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }
}
