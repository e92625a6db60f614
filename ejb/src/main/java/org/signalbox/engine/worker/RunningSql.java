package org.signalbox.engine.worker;

import java.sql.Connection;
import java.sql.SQLException;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.PayloadColumns;
import org.signalbox.engine.queue.QueueSpec;

/** Reads and marks the items that this node is running. */
final class RunningSql {

  private RunningSql() {}

  static Payload input(Connection connection, ClaimedItem item) throws SQLException {
    return payload(connection, item, "input_kind, signalbox.whole_input(id, input)");
  }

  static Payload args(Connection connection, ClaimedItem item) throws SQLException {
    return payload(connection, item, "args_kind, args");
  }

  /** Whether the item was cancelled, or is no longer this claim's. */
  static boolean isCancelled(Connection connection, ClaimedItem item) throws SQLException {
    String select = "select from signalbox.item_by_id(?) where claim = ? and not cancel_requested";
    return new Sql(select, item.id(), item.claim()).list(connection, row -> true).isEmpty();
  }

  /** Notes that the item runs alone, so that a crash now is its own. */
  static boolean markOnTrial(Connection connection, ClaimedItem item) throws SQLException {
    String update = "update signalbox.item set on_trial = true where id = ? and claim = ?";
    return new Sql(update, item.id(), item.claim()).execute(connection);
  }

  static boolean markStalled(Connection connection, ClaimedItem item) throws SQLException {
    String update = "update signalbox.item set stalled = true where id = ? and claim = ?";
    return new Sql(update, item.id(), item.claim()).execute(connection);
  }

  /** Returns how many of the queue's threads are left. */
  static int disableThread(Connection connection, QueueSpec queue) throws SQLException {
    int threads = queue.settings().threads();
    String update =
        "update signalbox.queue set disabled_threads = least(disabled_threads + 1, ?) where name = ? returning disabled_threads";
    return threads - new Sql(update, threads, queue.name()).one(connection, row -> row.getInt(1));
  }

  private static Payload payload(Connection connection, ClaimedItem item, String columns)
      throws SQLException {
    return new Sql("select " + columns + " as content from signalbox.item_by_id(?)", item.id())
        .list(connection, row -> PayloadColumns.read(row, "content").orElseThrow()).stream()
            .findFirst()
            .orElseThrow(() -> new SQLException("The item was taken from this node"));
  }
}
