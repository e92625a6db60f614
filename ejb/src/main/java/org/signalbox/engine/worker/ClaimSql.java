package org.signalbox.engine.worker;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.PayloadColumns;
import org.signalbox.engine.queue.QueueSpec;

/** Calls the functions of {@code R__claim.sql}. */
final class ClaimSql {
  /** The items in starting order. If a rate limit gave none, {@code waitFor} says for how long. */
  record Claim(List<ClaimedItem> items, Duration waitFor) {}

  /** The queues with something to claim, and the time until the next delayed item is due. */
  record Sweep(List<String> queues, Duration nextDue) {}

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
          row.getInt("bytes"),
          PayloadColumns.read(row, "input").orElse(null),
          PayloadColumns.read(row, "args").orElse(null));
    }
  }
}
