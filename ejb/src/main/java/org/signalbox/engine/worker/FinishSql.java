package org.signalbox.engine.worker;

import static org.signalbox.engine.database.Sql.column;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.worker.Outcome.Done;

/** Calls the functions of {@code R__finish.sql}. */
final class FinishSql {
  private static final String ARCHIVE = "signalbox.archive('DONE',?,?,?,?)";

  private FinishSql() {}

  /** Completes those of the items that are still this node's, and returns them in order. */
  static List<Done> complete(Connection connection, List<Done> done) throws SQLException {
    if (done.isEmpty()) {
      return List.of();
    }
    return completion("select " + ARCHIVE + " as places", done)
        .one(connection, row -> Sql.elements(row, "places", Integer[].class))
        .stream()
        .sorted()
        .map(place -> done.get(place - 1))
        .toList();
  }

  /**
   * Completes all the items, or aborts the connection's transaction.
   *
   * @param first statements to run before that
   * @param commit whether to commit too, in the same round trip
   */
  static void completeAll(Connection connection, List<Sql> first, List<Done> done, boolean commit)
      throws SQLException {
    String then = commit ? "; commit" : "";
    if (movesToHistory(done)) {
      // One by one, since each size of batch would have a text of its own to prepare.
      for (Sql statement : first) {
        statement.execute(connection);
      }
      completion(
              "select signalbox.require_fence(cardinality("
                  + ARCHIVE
                  + "), "
                  + done.size()
                  + ")"
                  + then,
              done)
          .execute(connection);
    } else {
      Done only = done.get(0);
      Sql completion =
          new Sql(
              "select signalbox.commit_item(?,?,?,?)" + then,
              only.item().id(),
              only.item().claim(),
              only.result().kind().name(),
              only.result().bytes());
      first.stream()
          .reduce(Sql::then)
          .map(before -> before.then(completion))
          .orElse(completion)
          .execute(connection);
    }
  }

  /** Whether {@link #completeAll} leaves nothing for {@link #archiveCommitted}. */
  static boolean movesToHistory(List<Done> done) {
    return done.size() > 1;
  }

  static boolean archiveCommitted(Connection connection, List<Long> ids) throws SQLException {
    return !ids.isEmpty()
        && new Sql("select signalbox.archive_committed(?)", (Object) ids.toArray(Long[]::new))
            .execute(connection);
  }

  /** All the claimed items of a group must go back in one call, or a claim could skip some. */
  static boolean putBack(Connection connection, List<PutBack> items) throws SQLException {
    return !items.isEmpty()
        && new Sql(
                "select signalbox.put_back(?,?,?,?,?,?,?,?)",
                column(items, Long[]::new, PutBack::id),
                column(items, Long[]::new, PutBack::claim),
                column(items, String[]::new, item -> item.status().name()),
                column(items, String[]::new, item -> item.charge().name()),
                column(items, Long[]::new, item -> TimeUnit.MICROSECONDS.convert(item.delay())),
                column(items, String[]::new, PutBack::error),
                column(items, String[]::new, PutBack::stackTrace),
                column(items, Boolean[]::new, PutBack::holdGroup))
            .execute(connection);
  }

  /** Deletes a portion of the old history and keys, and returns whether there may be more. */
  static boolean clean(Connection connection, Duration retention) throws SQLException {
    return new Sql("select signalbox.clean(?, 10000)", retention.toMillis())
        .one(connection, row -> row.getBoolean(1));
  }

  private static Sql completion(String text, List<Done> done) {
    return new Sql(
        text,
        column(done, Long[]::new, outcome -> outcome.item().id()),
        column(done, Long[]::new, outcome -> outcome.item().claim()),
        column(done, String[]::new, outcome -> outcome.result().kind().name()),
        column(done, byte[][]::new, outcome -> outcome.result().bytes()));
  }
}
