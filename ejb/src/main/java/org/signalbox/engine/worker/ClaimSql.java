package org.signalbox.engine.worker;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.PayloadColumns;
import org.signalbox.engine.queue.QueueSpec;

/** Calls the functions of {@code R__claim.sql}, and reads and marks claimed items. */
final class ClaimSql {
  /** The items in starting order. If a rate limit gave none, {@code waitFor} says for how long. */
  record Claim(List<ClaimedItem> items, Duration waitFor) {}

  /** The queues with something to claim, and the time until the next delayed item is due. */
  record Sweep(List<String> queues, Duration nextDue) {}

  record Stored(int bytes, Optional<Payload> payload) {}

  private ClaimSql() {}

  static Claim claim(
      Connection connection, long node, long claim, QueueSpec queue, int limit, int lastPriority)
      throws SQLException {
    Duration spacing = queue.settings().spacing();
    List<ClaimedItem> rows =
        new Sql(
                "select * from signalbox.claim(?,?,?,?,?,?,?)",
                node,
                claim,
                queue.name(),
                queue.destination(),
                limit,
                spacing == null ? 0L : spacing.toNanos(),
                lastPriority)
            .list(connection, new ItemReader(claim));
    if (rows.size() == 1 && rows.get(0).id() == 0) {
      return new Claim(List.of(), Duration.ofNanos(rows.get(0).startAt() - System.nanoTime()));
    }
    List<ClaimedItem> items = new ArrayList<>(rows);
    items.sort(ClaimedItem.STARTING_ORDER);
    return new Claim(items, Duration.ZERO);
  }

  /** What a claim took, ready to be put back. */
  static List<PutBack> heldBy(Connection connection, long claim) throws SQLException {
    return new Sql("select id from signalbox.item where claim = ?", claim)
        .list(connection, row -> PutBack.unchanged(row.getLong(1), claim));
  }

  static Sweep sweep(Connection connection) throws SQLException {
    return new Sql("select * from signalbox.sweep()")
        .one(
            connection,
            row ->
                new Sweep(
                    Sql.elements(row, "queues", String[].class),
                    Duration.ofNanos(row.getLong("next_due_nanos"))));
  }

  /** Reads an {@code input} or {@code args}, or if it has over {@code most} bytes only its size. */
  static Stored payload(Connection connection, ClaimedItem item, String column, int most)
      throws SQLException {
    String select =
        "select length(%1$s), %1$s_kind, case when length(%1$s) <= ? then %1$s end as content from signalbox.item_by_id(?)"
            .formatted(column);
    return new Sql(select, most, item.id())
            .list(connection, row -> new Stored(row.getInt(1), PayloadColumns.read(row, "content")))
            .stream()
            .findFirst()
            .orElseThrow(() -> new SQLException("The item was taken from this node"));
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

  /** Gives all the rows of a claim one time: that of the first. */
  private static final class ItemReader implements Sql.Row<ClaimedItem> {
    private final long claim;
    private long claimedAt;

    ItemReader(long claim) {
      this.claim = claim;
    }

    @Override
    public ClaimedItem read(ResultSet row) throws SQLException {
      if (row.isFirst()) {
        claimedAt = System.nanoTime();
      }
      long id = row.getLong("id");
      long rootId = row.getLong("root_id");
      return new ClaimedItem(
          id,
          claim,
          claimedAt,
          row.getInt("place"),
          claimedAt + row.getLong("delay_nanos"),
          row.getInt("attempts"),
          row.getInt("crashes"),
          rootId == 0 ? id : rootId,
          row.getLong("created_micros"),
          row.getLong("deadline_micros"),
          row.getInt("priority"),
          row.getString("group_key"),
          row.getString("selector"),
          row.getString("caller"),
          row.getString("attributes"),
          PayloadColumns.read(row, "input").orElse(null),
          PayloadColumns.read(row, "args").orElse(null));
    }
  }
}
