package org.signalbox.engine.admin;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.Status;

/**
 * One step of a search. It reads a bounded number of rows in the order of their ids, through the
 * index that fits the filter best, and tests the rest of the filter on those. So its time does not
 * depend on how rare the matches are.
 */
final class SearchSql {
  private static final String STEP =
      """
      select count(*) as seen, min(id) as lowest, max(id) as highest,
        coalesce(array_agg(id order by id %2$s) filter (where matches), '{}') as ids
      from (select * from (%1$s) rows order by id %2$s limit %3$d) first
      """;

  private static final String SPAN =
      """
      select * from (
        select coalesce(min(id + 0) - 1, 0), coalesce(max(id + 0) + 1, 0) from signalbox.item where %s) span
      where pg_relation_size('signalbox.item') < 300e6
      """;

  private static final String ITEM = "item";
  private static final String HISTORY = "history";

  private final ItemFilter filter;
  private final IdRange range;
  private final IdRange unfinishedRange;
  private final String direction;
  private final int rows;
  private final List<String> streams = new ArrayList<>();
  private final List<Object> values = new ArrayList<>();

  /** {@code unfinished} holds every match that the item table has. */
  SearchSql(ItemFilter filter, IdRange range, IdRange unfinished, boolean newestFirst, int rows) {
    this.filter = filter;
    this.range = range;
    this.unfinishedRange = range.within(unfinished);
    this.direction = newestFirst ? "desc" : "asc";
    this.rows = rows;
  }

  /**
   * The ids between which the item table's matches lie. One plain scan is several times quicker
   * than walking past another queue's backlog. It is left out if the table is too large even for
   * that.
   */
  static IdRange unfinishedSpan(Connection connection, ItemFilter filter, IdRange range)
      throws SQLException {
    Set<Status> open =
        filter.statuses().stream().filter(s -> !s.isFinished()).collect(Collectors.toSet());
    if (Set.of(Status.FAILED).containsAll(open) || filter.cause() != null) {
      return range; // These have an index, or a costly test.
    }
    Clause test = Clause.of(filter);
    new Sql("select set_config('enable_seqscan', 'on', true)").execute(connection);
    List<IdRange> span =
        new Sql(SPAN.formatted(test.text()), test.values().toArray())
            .list(connection, row -> new IdRange(row.getLong(1), row.getLong(2)));
    IndexedWork.USE_INDEXES.execute(connection);
    return span.isEmpty() ? range : span.get(0);
  }

  /** The filter must allow some status. */
  Sql build() {
    List<Status> unfinished = filter.statuses().stream().filter(s -> !s.isFinished()).toList();
    // A failed call is in the history. It has no cause, since nobody needs to act on it.
    List<Status> finished =
        filter.statuses().stream()
            .filter(s -> s.isFinished() || (s == Status.FAILED && filter.cause() == null))
            .toList();
    if (filter.stalled()) {
      stream(ITEM, "", new Clause("stalled"), "stalled", "id + 0");
    } else {
      if (!unfinished.isEmpty()) {
        streams(ITEM, unfinished, unfinished.equals(List.of(Status.FAILED)));
      }
      if (!finished.isEmpty()) {
        streams(HISTORY, finished, filter.queue() != null || !finished.contains(Status.DONE));
      }
    }
    return new Sql(
        STEP.formatted(String.join(" union all ", streams), direction, rows), values.toArray());
  }

  /**
   * "= any" keeps the first column in the order, which then only its index gives. With "=", the
   * planner may walk the whole primary key instead.
   */
  private void streams(String table, List<Status> statuses, boolean byQueue) {
    String key = filter.key();
    if (!filter.ids().isEmpty()) {
      stream(
          table,
          "",
          new Clause("id = any(?)", List.of((Object) filter.ids().toArray(Long[]::new))),
          "id");
    } else if (key != null && !key.startsWith("ID:")) {
      stream(
          table,
          "",
          new Clause("key = any(array[?::text]) and key not like 'ID:%'", List.of(key)),
          "key",
          "id");
    } else if (byQueue) {
      for (Status status : statuses) {
        Clause index = new Clause("queue = any(array[q.name]) and status = '" + status + "'");
        stream(table, queues(), index, "queue", "id");
      }
    } else {
      stream(table, "", new Clause("true"), "id");
    }
  }

  private String queues() {
    if (filter.queue() == null) {
      return "signalbox.queue q,";
    }
    values.add(filter.queue());
    return "(select ?::text collate \"C\" as name) q,";
  }

  private void stream(String table, String forEach, Clause index, String... order) {
    Clause test = Clause.of(filter);
    IdRange ids = table.equals(ITEM) ? unfinishedRange : range;
    streams.add(
        """
        select s.* from %s lateral (
          select id, %s as matches from signalbox.%s
          where %s and id > ? and id < ? order by %s limit %d) s
        """
            .formatted(
                forEach,
                test.text(),
                table,
                index.text(),
                Stream.of(order).map(by -> by + " " + direction).collect(Collectors.joining(", ")),
                rows));
    values.addAll(test.values());
    values.addAll(index.values());
    values.addAll(List.of(ids.after(), ids.before()));
  }
}
