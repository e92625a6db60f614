package org.signalbox.benchmark.runner;

import java.util.Map;
import java.util.Optional;
import org.signalbox.benchmark.driver.Command;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.driver.Task;

/** The steps of one round, which are the same for every side. */
interface Scenario {
  int THREADS = 16;

  Task task();

  /** Leaves every item finished. */
  Map<Metric, Double> measure(Round round) throws Exception;

  default int count(Optional<Integer> asked) {
    return asked.orElse(50_000);
  }

  default Scenario warmUp() {
    return this;
  }

  /** Runs one round, and checks that it did all its work. */
  default Map<Metric, Double> run(Side side, int count, int payloadBytes) throws Exception {
    var round = new Round(side, task(), count, payloadBytes);
    Map<Metric, Double> figures = measure(round);
    round.verify();
    return figures;
  }

  /** For a scenario that has one figure. */
  default double rate(Side side, int count, int payloadBytes) throws Exception {
    return run(side, count, payloadBytes).values().iterator().next();
  }

  /** Threads submit one item a call, while the items run. */
  record Submit(Task task) implements Scenario {
    @Override
    public int count(Optional<Integer> asked) {
      return asked.orElse(20_000);
    }

    @Override
    public Map<Metric, Double> measure(Round round) throws Exception {
      return round.time(
          () -> {
            round.side().command(Command.SUBMIT, task, THREADS);
            round.awaitFinished();
          });
    }
  }

  /** Threads add parts, while the joins fire and their handler runs. */
  record Join(Task task) implements Scenario {
    @Override
    public int count(Optional<Integer> asked) {
      return Math.max(1, asked.orElse(20_000) / Driver.PARTS_PER_JOIN) * Driver.PARTS_PER_JOIN;
    }

    @Override
    public Map<Metric, Double> measure(Round round) throws Exception {
      Map<Metric, Double> parts =
          round.time(
              () -> {
                round.side().command(Command.JOIN, THREADS);
                round.awaitJoined();
              });
      return Map.of(Metric.JOINS, parts.getOrDefault(Metric.RATE, 0.0) / Driver.PARTS_PER_JOIN);
    }
  }

  /** Threads call a function, and wait for its answers. */
  record Call(Task task) implements Scenario {
    @Override
    public int count(Optional<Integer> asked) {
      return asked.orElse(5_000);
    }

    @Override
    public Map<Metric, Double> measure(Round round) throws Exception {
      Map<Metric, Double> calls =
          round.time(
              () -> {
                round.side().command(Command.CALL, THREADS);
                round.awaitCallsRecorded();
              });
      return Map.of(Metric.CALLS, calls.getOrDefault(Metric.RATE, 0.0));
    }
  }

  /** A backlog in the database is released. */
  record Drain(Task task) implements Scenario {
    @Override
    public Map<Metric, Double> measure(Round round) throws Exception {
      round.side().pause(task);
      round.side().command(Command.FILL, task);
      round.analyzeBacklog();
      return round.time(
          () -> {
            round.side().resume(task);
            round.awaitFinished();
          });
    }
  }

  /** A backlog of rows in a queue table commits. Finding them is on the clock too. */
  record TableDrain(Task task) implements Scenario {

    @Override
    public Map<Metric, Double> measure(Round round) throws Exception {
      round.insertUncommittedRows();
      return round.time(
          () -> {
            round.side().database().execute("commit");
            round.awaitFinished();
          });
    }
  }

  /** A backlog on the broker is released, and runs. */
  record JmsDrain(Task task) implements Scenario {
    @Override
    public Map<Metric, Double> measure(Round round) throws Exception {
      JmsQueue queue = round.holdJmsBacklog();
      return round.time(
          () -> {
            queue.resume();
            round.awaitFinished();
          });
    }
  }

  /** A backlog on the broker is released and stored. It runs afterwards, off the clock. */
  record JmsIntake(Task task) implements Scenario {
    @Override
    public Map<Metric, Double> measure(Round round) throws Exception {
      round.side().pause(task);
      JmsQueue queue = round.holdJmsBacklog();
      Map<Metric, Double> rate =
          round.time(
              () -> {
                queue.resume();
                round.awaitStored();
              });
      round.side().resume(task);
      round.awaitFinished();
      return rate;
    }
  }

  /** Items are stored in batches. They run afterwards, off the clock. */
  record Fill(Task task) implements Scenario {
    @Override
    public Map<Metric, Double> measure(Round round) throws Exception {
      round.side().pause(task);
      Map<Metric, Double> rate = round.time(() -> round.side().command(Command.FILL, task));
      round.side().resume(task);
      round.awaitFinished();
      return rate;
    }
  }

  /** One thread submits at a slow, even pace. */
  record Paced(Task task) implements Scenario {
    private static final int PER_SECOND = 100;

    /** Five seconds' worth, since a count meant for the other workloads would take minutes. */
    @Override
    public int count(Optional<Integer> asked) {
      return 5 * PER_SECOND;
    }

    /** At this pace the compiler would never get to the code. */
    @Override
    public Scenario warmUp() {
      return new Submit(task);
    }

    @Override
    public Map<Metric, Double> measure(Round round) throws Exception {
      round.side().command(Command.PACE, task, PER_SECOND);
      round.awaitFinished();
      return Map.of(
          Metric.P50, round.side().command(Command.LATENCY, 50) / 1e6,
          Metric.P99, round.side().command(Command.LATENCY, 99) / 1e6);
    }
  }
}
