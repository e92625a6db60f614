package org.signalbox.engine.admin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

  private static final String ITEM = "item";
  private static final String HISTORY = "history";

  /** A piece of SQL, with its parameters. */
  private record Clause(String text, List<Object> values) {
    Clause(String text) {
      this(text, List.of());
    }
  }

  private final ItemFilter filter;
  private final IdRange range;
  private final String direction;
  private final int rows;
  private final List<String> streams = new ArrayList<>();
  private final List<Object> values = new ArrayList<>();

  SearchSql(ItemFilter filter, IdRange range, boolean newestFirst, int rows) {
    this.filter = filter;
    this.range = range;
    this.direction = newestFirst ? "desc" : "asc";
    this.rows = rows;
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
    List<Clause> tests = tests();
    streams.add(
        """
        select s.* from %s lateral (
          select id, %s as matches from signalbox.%s
          where %s and id > ? and id < ? order by %s limit %d) s
        """
            .formatted(
                forEach,
                tests.stream().map(Clause::text).collect(Collectors.joining(" and ")),
                table,
                index.text(),
                Stream.of(order).map(by -> by + " " + direction).collect(Collectors.joining(", ")),
                rows));
    tests.forEach(test -> values.addAll(test.values()));
    values.addAll(index.values());
    values.addAll(List.of(range.after(), range.before()));
  }

  private List<Clause> tests() {
    List<Clause> tests = new ArrayList<>();
    BiConsumer<String, @Nullable Object> test =
        (text, value) ->
            Optional.ofNullable(value).ifPresent(v -> tests.add(new Clause(text, List.of(v))));
    test.accept(
        "status = any(?)", filter.statuses().stream().map(Enum::name).toArray(String[]::new));
    test.accept("queue = ?", filter.queue());
    test.accept("created_at >= signalbox.from_micros(?)", Sql.micros(filter.from()));
    test.accept("created_at < signalbox.from_micros(?)", Sql.micros(filter.until()));
    test.accept("key = ?", filter.key());
    test.accept("group_key = ?", filter.group());
    test.accept("strpos(lower(error), lower(?)) > 0", filter.error());
    test.accept("signalbox.cause(error) = ?", filter.cause());
    test.accept("id = any(?)", filter.ids().isEmpty() ? null : filter.ids().toArray(Long[]::new));
    return tests;
  }
}
