package org.signalbox.benchmark.runner;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.signalbox.benchmark.driver.Command;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.driver.Payloads;
import org.signalbox.benchmark.driver.Rows;
import org.signalbox.benchmark.driver.Task;

/** One measurement on one side: the clock, the waiting, and the proof that the work was done. */
final class Round {

  private final Side side;
  private final Database database;
  private final Task task;
  private final int count;
  private final int payloadBytes;
  private final long lastIdBefore;
  private int furtherItems;

  Round(Side side, Task task, int count, int payloadBytes) throws Exception {
    this.side = side;
    this.task = task;
    this.count = count;
    this.payloadBytes = payloadBytes;
    database = side.database();
    lastIdBefore =
        side.product() == Product.SIGNALBOX
            ? database.number("select nextval('signalbox.item_id')")
            : 0;
    database.execute("truncate " + Rows.TABLE);
    Optional<String> table = side.product().workTable();
    if (table.isPresent()) {
      // It is empty already. A vacuum would have the planner take it for empty all round long.
      database.execute("truncate " + table.get());
    }
    side.commandAll(Command.BEGIN, count, payloadBytes);
  }

  Side side() {
    return side;
  }

  int count() {
    return count;
  }

  Payloads payloads() {
    return new Payloads(payloadBytes);
  }

  Map<Metric, Double> time(Side.Steps steps) throws Exception {
    return Map.of(Metric.RATE, count / side.seconds(steps));
  }

  /** Does now what autovacuum would have done for a backlog that grew more slowly. */
  void analyzeBacklog() throws SQLException {
    database.execute("analyze " + side.product().workTable().orElseThrow());
  }

  /** Pauses the broker's queue, and fills it with this round's items. */
  JmsQueue holdJmsBacklog() throws Exception {
    JmsQueue queue = side.jmsQueue(task);
    queue.pause();
    queue.send(IntStream.range(0, count).mapToObj(payloads()::numbered).iterator());
    return queue;
  }

  /** Fills the queue table in a transaction that is left open. */
  void insertUncommittedRows() throws SQLException {
    database.execute("truncate " + Rows.QUEUE_TABLE);
    database.execute("begin");
    // The database numbers the payloads, since all of them may not fit in this heap.
    String insert =
        """
        insert into %s (status, payload)
        select 'NONE', overlay(? placing n || ':' from 1) from generate_series(0, ?) n
        """
            .formatted(Rows.QUEUE_TABLE);
    try (PreparedStatement statement = database.connection().prepareStatement(insert)) {
      statement.setString(1, payloads().numbered(0));
      statement.setInt(2, count - 1);
      statement.execute();
    }
  }

  /** Returns once every item has a committed row. */
  void awaitStored() throws Exception {
    Progress.awaitZero("items to be stored", () -> count - unfinished());
  }

  /** Returns once every completion is committed. Nothing is polled until all items have started. */
  void awaitFinished() throws Exception {
    if (side.jvms().size() == 1) {
      side.command(Command.AWAIT);
    } else {
      long elsewhere = (side.jvms().size() - 1L) * count;
      Progress.awaitZero("items to start", () -> side.commandAll(Command.UNSTARTED) - elsewhere);
    }
    Progress.awaitZero("items to finish", this::unfinished);
  }

  /** Notes that the history will hold these besides the round's own. */
  void expectFurtherItems(int further) {
    furtherItems = further;
  }

  /** Returns once every join has fired, and that is committed. */
  void awaitJoined() throws Exception {
    furtherItems = count / Driver.PARTS_PER_JOIN;
    side.command(Command.AWAIT);
    Progress.awaitZero("joins to end", () -> database.count(side.product().joinTable()));
  }

  /** Returns once the items of the calls, which have all been answered, are in the history. */
  void awaitCallsRecorded() throws Exception {
    furtherItems = count * (Driver.QUEUES_PER_CALL - 1);
    if (side.product().workTable().isPresent()) {
      Progress.awaitZero("items to be recorded", this::unfinished);
    }
  }

  void verify() throws Exception {
    if (side.product() == Product.CAMEL) {
      // It promises no more: its recovery now and then fires a join that is just ending.
      expect("handlers that never ran", 0, side.command(Command.UNSTARTED));
    } else {
      expect("handlers that ran exactly once", count, side.commandAll(Command.COUNT));
    }
    expect("inserted rows", task == Task.NOTHING ? 0 : count, database.count(Rows.TABLE));
    if (side.product() == Product.SIGNALBOX) {
      expect(
          "items done in the history",
          count + furtherItems,
          database.count("signalbox.history where status = 'DONE' and id > " + lastIdBefore));
    }
  }

  /** A side with no table of work is finished with an item when its broker is. */
  private long unfinished() throws Exception {
    Optional<String> table = side.product().workTable();
    return table.isPresent() ? database.count(table.get()) : side.jmsQueue(task).messageCount();
  }

  private void expect(String what, long expected, long found) {
    if (found != expected) {
      throw new IllegalStateException(
          "%s: expected %d %s, but found %d".formatted(side.product(), expected, what, found));
    }
  }
}
