package org.signalbox.engine.queue;

import static org.signalbox.engine.database.Sql.column;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.payload.Payload;

/** Calls the functions of {@code R__accept.sql}. Each method stores all its rows or none. */
public final class AcceptSql {
  /** What a statement stored, and which of that it claimed. */
  record Accepted(List<Receipt> receipts, List<String> claimedQueues, long createdMicros) {}

  /** From about this size PostgreSQL stores a value in pieces, which are slow to copy. */
  private static final int LARGE_INPUT_BYTES = 2_000;

  private AcceptSql() {}

  public static List<Receipt> accept(Connection connection, List<NewItem> rows)
      throws SQLException {
    return accept(connection, rows, false, Optional.empty()).receipts();
  }

  /**
   * Takes rows as {@link NewItem#rowsOf} gives them.
   *
   * @param impatient fail rather than wait for an open transaction that holds one of the keys
   */
  static Accepted accept(
      Connection connection, List<NewItem> rows, boolean impatient, Optional<Handover> handover)
      throws SQLException {
    Long[] ids =
        rows.stream().anyMatch(NewItem::isChild) ? nameFamilies(connection, rows) : new Long[0];
    return new Sql(
            "select * from signalbox.accept(?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
            ids,
            column(rows, String[]::new, item -> item.queue.name()),
            column(rows, String[]::new, item -> item.queue.destination()),
            column(rows, String[]::new, item -> item.status.name()),
            column(rows, String[]::new, item -> item.options.key()),
            column(rows, String[]::new, item -> item.options.group()),
            column(rows, Integer[]::new, item -> item.priority),
            column(rows, Long[]::new, item -> Sql.micros(item.options.runAt())),
            column(rows, Long[]::new, item -> Sql.micros(item.deadline)),
            column(rows, Long[]::new, item -> item.parentId),
            column(rows, Long[]::new, item -> item.rootId),
            column(rows, String[]::new, item -> item.selector),
            column(rows, String[]::new, item -> item.caller),
            column(rows, String[]::new, item -> item.attributes),
            column(rows, String[]::new, item -> item.error),
            column(rows, String[]::new, item -> item.input.kind().name()),
            column(
                rows, byte[][]::new, item -> (isLarge(item) ? Payload.NONE : item.input).bytes()),
            rows.stream().anyMatch(AcceptSql::isLarge)
                ? column(rows, byte[][]::new, item -> isLarge(item) ? item.input.bytes() : null)
                : new byte[0][],
            column(rows, String[]::new, item -> item.args.kind().name()),
            column(rows, byte[][]::new, item -> item.args.bytes()),
            impatient,
            handover.map(Handover::node).orElse(0L),
            handover.map(Handover::claim).orElse(0L),
            handover.map(Handover::queues).orElse(Set.of()).toArray(String[]::new))
        .one(
            connection,
            row ->
                new Accepted(
                    receipts(
                        Sql.elements(row, "offered_ids", Long[].class),
                        Sql.elements(row, "ids", Long[].class)),
                    Sql.elements(row, "claimed_queues", String[].class),
                    row.getLong("created_micros")));
  }

  public static long releaseToDo(Connection connection, String destination) throws SQLException {
    return new Sql("select signalbox.release_todo(?)", destination)
        .one(connection, row -> row.getLong(1));
  }

  /** Parents and children name each other, so they need their ids before they are stored. */
  private static Long[] nameFamilies(Connection connection, List<NewItem> rows)
      throws SQLException {
    List<Long> ids =
        new Sql("select nextval('signalbox.item_id') from generate_series(1, ?)", rows.size())
            .list(connection, row -> row.getLong(1));
    for (int i = 0; i < rows.size(); i++) {
      int children = rows.get(i).children.size();
      if (children > 0) {
        rows.get(i).name(ids.get(i), ids.subList(i + 1, i + 1 + children));
      }
    }
    return ids.toArray(Long[]::new);
  }

  private static boolean isLarge(NewItem item) {
    return item.input.bytes().length > LARGE_INPUT_BYTES;
  }

  private static List<Receipt> receipts(List<Long> offered, List<Long> ids) {
    return IntStream.range(0, ids.size())
        .mapToObj(i -> new Receipt(ids.get(i), !ids.get(i).equals(offered.get(i))))
        .toList();
  }
}
