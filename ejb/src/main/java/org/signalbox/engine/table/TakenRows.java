package org.signalbox.engine.table;

import static org.signalbox.engine.database.Sql.column;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.Receipt;
import org.signalbox.engine.queue.Status;

/** The rows of one table that must not be taken again: see {@code V5__tables.sql}. */
record TakenRows(String service, Database database) {
  /** The selector of a failed item whose failure is written in its row. */
  static final String REPORTED = "reported";

  private static final String FORGET = "select signalbox.forget_row(?,?,?)";
  private static final String ADD =
      """
      insert into signalbox.table_row (row_id, item_id, service)
      select *, ? from unnest(?::bigint[], ?::bigint[])
      on conflict (service, row_id) do update set item_id = excluded.item_id, left_none = false
      """;
  private static final String PAGE =
      """
      select * from signalbox.table_rows(?, array(
        select row_id from signalbox.table_row where service = ? and row_id > ? order by 1 limit ?))
      """;
  private static final String UNREPORTED =
      """
      select id, convert_from(input, 'UTF8')::bigint, error from signalbox.item
      where queue = ? and status = 'FAILED' and selector is null
      order by id limit ? for update skip locked
      """;

  /** {@code status} is that of its item, or null if the item is in the history or deleted. */
  record Taken(long id, long item, boolean leftNone, @Nullable Status status) {
    boolean isAtRest() {
      return status == null || status == Status.FAILED;
    }
  }

  record Failure(long item, long row, String error) {}

  /** Keeps the other nodes from taking rows until the transaction ends. */
  void lock() {
    database.call(
        new Sql(
                "select pg_advisory_xact_lock(hashtextextended('signalbox table ' || ?, 0))",
                service)
            ::execute);
  }

  Map<Long, Taken> among(List<Long> ids) {
    return ids.isEmpty()
        ? Map.of()
        : read(
                new Sql(
                    "select * from signalbox.table_rows(?, ?)", service, ids.toArray(Long[]::new)))
            .stream()
            .collect(Collectors.toMap(Taken::id, taken -> taken, (first, same) -> first));
  }

  List<Taken> page(long after, int most) {
    return read(new Sql(PAGE, service, service, after, most));
  }

  void add(List<UserTable.Waiting> rows, List<Receipt> items) {
    database.call(
        new Sql(
                ADD,
                service,
                column(rows, Long[]::new, UserTable.Waiting::id),
                column(items, Long[]::new, Receipt::id))
            ::execute);
  }

  void forget(long row, long item) {
    database.call(forgetting(row, item)::execute);
  }

  Sql forgetting(long row, long item) {
    return new Sql(FORGET, service, row, item);
  }

  /** {@code query} takes the row's id. */
  Sql forgettingUnless(String query, long row, long item) {
    return new Sql(FORGET + " where not exists (" + query + ")", service, row, item, row);
  }

  void setLeftNone(long row, boolean left) {
    database.call(
        new Sql(
                "update signalbox.table_row set left_none = ? where service = ? and row_id = ?",
                left,
                service,
                row)
            ::execute);
  }

  /** They are locked, so that nobody retries one while its failure is being written. */
  List<Failure> unreportedFailures(String queue, int most) {
    Sql select = new Sql(UNREPORTED, queue, most);
    return database.list(
        select,
        row -> new Failure(row.getLong(1), row.getLong(2), String.valueOf(row.getString(3))));
  }

  void setReported(long item, boolean reported) {
    database.call(
        new Sql(
                "update signalbox.item set selector = ? where id = ?",
                reported ? REPORTED : null,
                item)
            ::execute);
  }

  private List<Taken> read(Sql select) {
    return database.list(select, TakenRows::taken);
  }

  private static Taken taken(ResultSet row) throws SQLException {
    String status = row.getString("status");
    return new Taken(
        row.getLong("row_id"),
        row.getLong("item_id"),
        row.getBoolean("left_none"),
        status == null ? null : Status.valueOf(status));
  }
}
