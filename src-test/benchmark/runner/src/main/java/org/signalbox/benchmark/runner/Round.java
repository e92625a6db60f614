package org.signalbox.benchmark.runner;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.signalbox.benchmark.driver.Command;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.driver.Payloads;
import org.signalbox.benchmark.driver.Rows;
import org.signalbox.benchmark.driver.Task;
import org.signalbox.benchmark.peer.CamelJoin;

/** One measurement on one side: the clock, the waiting, and the proof that the work was done. */
final class Round {
  interface Steps {
    void run() throws Exception;
  }

  private static final long SHORTEST_POLL = MILLISECONDS.toNanos(5);
  private static final long LONGEST_POLL = MILLISECONDS.toNanos(100);
  private static final long STALL = SECONDS.toNanos(30);

  private final Side side;
  private final Database database;
  private final Task task;
  private final int count;
  private final int payloadBytes;
  private final Optional<Long> historyBefore;
  private int furtherItems;

  Round(Side side, Task task, int count, int payloadBytes) throws Exception {
    this.side = side;
    this.task = task;
    this.count = count;
    this.payloadBytes = payloadBytes;
    database = side.database();
    historyBefore = history();
    database.execute("truncate " + Rows.TABLE);
    Optional<String> table = side.product().workTable();
    if (table.isPresent()) {
      // It is empty already. A vacuum would have the planner take it for empty all round long.
      database.execute("truncate " + table.get());
    }
    side.command(Command.BEGIN, count, payloadBytes);
  }

  Side side() {
    return side;
  }

  Map<Metric, Double> time(Steps steps) throws Exception {
    database.execute("checkpoint");
    long start = System.nanoTime();
    steps.run();
    return Map.of(Metric.RATE, count * 1e9 / (double) (System.nanoTime() - start));
  }

  /** Does now what autovacuum would have done for a backlog that grew more slowly. */
  void analyzeBacklog() throws SQLException {
    database.execute("analyze " + side.product().workTable().orElseThrow());
  }

  /** Pauses the broker's queue, and fills it with this round's items. */
  JmsQueue holdJmsBacklog() throws Exception {
    JmsQueue queue = side.jmsQueue(task);
    queue.pause();
    queue.send(IntStream.range(0, count).mapToObj(new Payloads(payloadBytes)::numbered).iterator());
    return queue;
  }

  /** Fills the queue table in a transaction that is left open. */
  void insertUncommittedRows() throws SQLException {
    database.execute("truncate " + Rows.QUEUE_TABLE);
    database.execute("begin");
    String insert =
        "insert into " + Rows.QUEUE_TABLE + " (status, payload) select 'NONE', unnest(?)";
    try (PreparedStatement statement = database.connection().prepareStatement(insert)) {
      statement.setObject(
          1,
          IntStream.range(0, count)
              .mapToObj(new Payloads(payloadBytes)::numbered)
              .toArray(String[]::new));
      statement.execute();
    }
  }

  /** Returns once every item has a committed row. */
  void awaitStored() throws Exception {
    awaitZero("stored", () -> count - unfinished());
  }

  /** Returns once every completion is committed. Nothing is polled until all items have started. */
  void awaitFinished() throws Exception {
    side.command(Command.AWAIT);
    awaitZero("finished", this::unfinished);
  }

  /** Returns once every join has fired, and that is committed. */
  void awaitJoined() throws Exception {
    furtherItems = count / Driver.PARTS_PER_JOIN;
    side.command(Command.AWAIT);
    String table = side.product().workTable().orElse(CamelJoin.UNFINISHED);
    awaitZero("joined", () -> database.count(table));
  }

  /** Returns once the items of the calls, which have all been answered, are in the history. */
  void awaitCallsRecorded() throws Exception {
    furtherItems = count * (Driver.QUEUES_PER_CALL - 1);
    if (side.product().workTable().isPresent()) {
      awaitZero("recorded", this::unfinished);
    }
  }

  void verify() throws Exception {
    expect("handlers that ran exactly once", count, side.command(Command.COUNT));
    expect("inserted rows", task == Task.NOTHING ? 0 : count, database.count(Rows.TABLE));
    if (historyBefore.isPresent()) {
      expect(
          "items done in the history",
          count + furtherItems,
          history().orElseThrow() - historyBefore.get());
    }
  }

  /** A side with no table of work is finished with an item when its broker is. */
  private long unfinished() throws Exception {
    Optional<String> table = side.product().workTable();
    return table.isPresent() ? database.count(table.get()) : side.jmsQueue(task).messageCount();
  }

  private Optional<Long> history() throws SQLException {
    return side.product() == Product.SIGNALBOX
        ? Optional.of(database.count("signalbox.history where status = 'DONE'"))
        : Optional.empty();
  }

  /** Polls rarely while much is left, since a poll takes processor time from the side. */
  private void awaitZero(String state, Callable<Long> remaining) throws Exception {
    long before = Long.MAX_VALUE;
    long movedAt = System.nanoTime();
    for (long left = remaining.call(); left != 0; left = remaining.call()) {
      long elapsed = System.nanoTime() - movedAt;
      long expected = 0;
      if (left < before) {
        expected = elapsed / (before - left) * left;
        before = left;
        movedAt += elapsed;
      } else if (elapsed > STALL) {
        throw new IllegalStateException(
            "%s: %d items were never %s".formatted(side.product(), left, state));
      }
      NANOSECONDS.sleep(Math.max(SHORTEST_POLL, Math.min(LONGEST_POLL, expected / 4)));
    }
  }

  private void expect(String what, long expected, long found) {
    if (found != expected) {
      throw new IllegalStateException(
          "%s: expected %d %s, but found %d".formatted(side.product(), expected, what, found));
    }
  }
}
