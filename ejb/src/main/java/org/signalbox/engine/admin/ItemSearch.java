package org.signalbox.engine.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;

/** Finds items' ids within a time budget, and says where to go on. */
@ApplicationScoped
public class ItemSearch {
  private static final long BUDGET = Duration.ofMillis(120).toNanos();
  private static final long QUICK_STEP = Duration.ofMillis(20).toNanos();
  private static final int FIRST_ROWS = 1_001;
  private static final int RARE = 10;
  private static final int MOST_ROWS = 100_000;

  /** How far the order of ids may be from the order of times. */
  private static final Duration SLACK = Duration.ofSeconds(5);

  /** {@code rest} is what has not been searched, or null. */
  public record Found(List<Long> ids, @Nullable IdRange rest) {
    /** The {@code before} of the next page. */
    public @Nullable Long next() {
      return rest == null ? null : rest.before();
    }
  }

  private record Step(int seen, long lowest, long highest, List<Long> ids) {}

  @Inject private Database database;
  @Inject private IndexedWork indexed;

  public Found newest(ItemFilter filter, long before, int most) {
    return find(filter, IdRange.below(before), true, most);
  }

  /** The same id, or a lower one that is above all items so far. */
  public long pin(long before) {
    Sql next = new Sql("select signalbox.next_id()");
    return Math.min(before, database.one(next, row -> row.getLong(1)));
  }

  Found find(ItemFilter filter, IdRange range, boolean newestFirst, int most) {
    if (filter.statuses().isEmpty()) {
      return new Found(List.of(), null);
    }
    return indexed.call(
        connection ->
            walk(connection, filter, byTime(connection, filter, range), newestFirst, most));
  }

  private static Found walk(
      Connection connection, ItemFilter filter, IdRange range, boolean newestFirst, int most)
      throws SQLException {
    long deadline = System.nanoTime() + BUDGET;
    List<Long> ids = new ArrayList<>();
    IdRange rest = range;
    IdRange unfinished = range;
    int rows = FIRST_ROWS;
    for (int steps = 1; steps <= 2 || System.nanoTime() - deadline < 0; steps++) {
      long start = System.nanoTime();
      Step step =
          new SearchSql(filter, rest, unfinished, newestFirst, rows)
              .build()
              .one(connection, ItemSearch::step);
      ids.addAll(step.ids());
      if (ids.size() > most) {
        return new Found(ids.subList(0, most), beyond(ids.get(most - 1), range, newestFirst));
      } else if (step.seen() < rows) {
        return new Found(ids, null);
      }
      rest = beyond(newestFirst ? step.lowest() : step.highest(), range, newestFirst);
      rows = System.nanoTime() - start < QUICK_STEP ? Math.min(MOST_ROWS, rows * 3) : rows;
      if (steps == 1 && ids.size() < RARE) {
        unfinished = SearchSql.unfinishedSpan(connection, filter, range);
      }
    }
    return new Found(ids, rest);
  }

  private static IdRange beyond(long id, IdRange range, boolean newestFirst) {
    return newestFirst ? new IdRange(range.after(), id) : new IdRange(id, range.before());
  }

  private static IdRange byTime(Connection connection, ItemFilter filter, IdRange range)
      throws SQLException {
    Instant from = filter.from();
    Instant until = filter.until();
    return range.within(
        new IdRange(
            from == null ? 0 : idAt(connection, from.minus(SLACK)) - 1,
            until == null ? Long.MAX_VALUE : idAt(connection, until.plus(SLACK)) + 1));
  }

  private static long idAt(Connection connection, Instant time) throws SQLException {
    return new Sql("select signalbox.id_at(signalbox.from_micros(?))", Sql.micros(time))
        .one(connection, row -> row.getLong(1));
  }

  private static Step step(ResultSet row) throws SQLException {
    return new Step(
        row.getInt("seen"),
        row.getLong("lowest"),
        row.getLong("highest"),
        Sql.elements(row, "ids", Long[].class));
  }
}
