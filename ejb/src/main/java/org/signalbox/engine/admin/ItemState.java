package org.signalbox.engine.admin;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.Status;

/**
 * What decides whether an action is allowed.
 *
 * @param destination null for an item in the history
 */
record ItemState(
    long id,
    String queue,
    Status status,
    @Nullable String destination,
    @Nullable String selector,
    boolean isCall) {
  private static final String UNFINISHED =
      """
      select id, queue, status, destination, selector, deadline_at is not null
      from signalbox.item where id = any(?) order by id
      """;

  private static final String FINISHED =
      "select id, queue, status, null, null, false from signalbox.history where id = any(?)";

  /** Those that exist. For {@link IndexedWork}. */
  static List<ItemState> read(Connection connection, List<Long> ids, boolean lock)
      throws SQLException {
    Object array = ids.toArray(Long[]::new);

    List<ItemState> found =
        new ArrayList<>(
            new Sql(UNFINISHED + (lock ? "for update" : ""), array)
                .list(connection, ItemState::of));
    if (found.size() < ids.size()) {
      found.addAll(new Sql(FINISHED, array).list(connection, ItemState::of));
    }
    return found;
  }

  boolean isOver() {
    return destination == null;
  }

  /** Such as {@code router}, or the name of a queue that belongs to no destination. */
  String kind() {
    return String.valueOf(destination).replaceFirst(":.*", "");
  }

  /** Whether it is a function's item on a named queue. */
  boolean isAwaited() {
    return kind().equals("queue") && selector != null;
  }

  private static ItemState of(ResultSet row) throws SQLException {
    return new ItemState(
        row.getLong(1),
        row.getString(2),
        Status.valueOf(row.getString(3)),
        row.getString(4),
        row.getString(5),
        row.getBoolean(6));
  }
}
