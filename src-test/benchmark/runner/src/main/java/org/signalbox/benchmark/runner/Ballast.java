package org.signalbox.benchmark.runner;

import java.sql.SQLException;
import java.util.List;

/** Fills Signalbox's tables by SQL, as a long time of use would. */
record Ballast(Database database) {
  private static final String INPUT = "'TEXT', convert_to(repeat('x', 100), 'UTF8')";
  private static final int PER_STATEMENT = 1_000_000;

  /** Adds waiting items, which take turns among so many groups, if any. */
  void addItems(String queue, long count, long groups) throws SQLException {
    String group =
        groups == 0
            ? "null, null"
            : "'customer-' || n %% %d, case when n <= %<d then 'HEAD' else 'WAITING' end"
                .formatted(groups);
    fill(
        count,
        "signalbox.item",
        """
        (id, created_at, priority, status, queue, destination, group_key, turn, input_kind, input, args_kind, args)
        select nextval('signalbox.item_id'), now(), 5, 'READY', '%s', 'queue:%<s', %s, %s, 'NONE', ''
        """
            .formatted(queue, group, INPUT));
  }

  void addHistory(String queue, long count) throws SQLException {
    fill(
        count,
        "signalbox.history",
        """
        (id, created_at, finished_at, attempts, priority, status, queue, input_kind, input, args_kind, args, result_kind, result)
        select nextval('signalbox.item_id'), now(), now(), 1, 5, 'DONE', '%s', %s, 'NONE', '', 'NONE', ''
        """
            .formatted(queue, INPUT));
  }

  /** Each has one part. Their names sort among those that a round uses. */
  void addOpenJoins(String join, long count) throws SQLException {
    String instance = "'%s', 'order-' || n || '-open'".formatted(join);
    fill(
        count,
        "signalbox.join_instance",
        "select now(), null, 100, 1, 5, n % 4, 'OPEN', " + instance + ", ''");
    fill(
        count,
        "signalbox.join_part",
        "select 0, now(), 1, false, " + instance + ", 'part-0', null, " + INPUT);
  }

  /** One table at a time, or this could deadlock with the node. */
  void remove() throws SQLException {
    for (String table : List.of("item", "history", "wake", "join_instance", "join_part")) {
      database.execute("truncate signalbox." + table);
    }
  }

  /** The vacuum does now what would have been done while the table grew. */
  private void fill(long count, String table, String rows) throws SQLException {
    for (long first = 1; first <= count; first += PER_STATEMENT) {
      database.execute(
          "insert into %s %s from generate_series(%d, %d) n"
              .formatted(table, rows, first, Math.min(count, first + PER_STATEMENT - 1)));
    }
    database.execute("vacuum analyze " + table);
  }
}
