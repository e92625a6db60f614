package org.signalbox.engine.queue;

import static org.signalbox.engine.database.Sql.column;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.signalbox.engine.database.Sql;

/** Calls the functions of {@code R__accept.sql}. */
public final class AcceptSql {
  private AcceptSql() {}

  /**
   * Stores all the items or none.
   *
   * @param impatient fail rather than wait for an open transaction that holds one of the keys
   */
  public static List<Receipt> accept(Connection connection, List<NewItem> items, boolean impatient)
      throws SQLException {
    return new Sql(
            "select * from signalbox.accept(?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
            column(items, String[]::new, item -> item.queue.name()),
            column(items, String[]::new, item -> item.queue.destination()),
            column(items, String[]::new, item -> item.status.name()),
            column(items, String[]::new, item -> item.options.key()),
            column(items, String[]::new, item -> item.options.group()),
            column(items, Integer[]::new, item -> item.priority),
            column(items, Long[]::new, item -> Sql.micros(item.options.runAt())),
            column(items, Long[]::new, item -> Sql.micros(item.deadline)),
            column(items, Long[]::new, item -> item.parentId),
            column(items, Long[]::new, item -> item.rootId),
            column(items, String[]::new, item -> item.selector),
            column(items, String[]::new, item -> item.caller),
            column(items, String[]::new, item -> item.attributes),
            column(items, String[]::new, item -> item.error),
            column(items, String[]::new, item -> item.input.kind().name()),
            column(items, byte[][]::new, item -> item.input.bytes()),
            column(items, String[]::new, item -> item.args.kind().name()),
            column(items, byte[][]::new, item -> item.args.bytes()),
            impatient)
        .one(
            connection,
            row ->
                receipts(
                    Sql.elements(row, "offered_ids", Long[].class),
                    Sql.elements(row, "ids", Long[].class)));
  }

  public static long releaseToDo(Connection connection, String destination) throws SQLException {
    return new Sql("select signalbox.release_todo(?)", destination)
        .one(connection, row -> row.getLong(1));
  }

  private static List<Receipt> receipts(List<Long> offered, List<Long> ids) {
    return IntStream.range(0, ids.size())
        .mapToObj(i -> new Receipt(ids.get(i), !ids.get(i).equals(offered.get(i))))
        .toList();
  }
}
