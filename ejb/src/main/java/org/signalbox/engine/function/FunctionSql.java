package org.signalbox.engine.function;

import static org.signalbox.engine.database.Sql.column;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.signalbox.Answer;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.join.BuiltInJoin;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.PayloadColumns;
import org.signalbox.engine.queue.Status;

/** Calls the functions of {@code R__requests.sql}, and asks about queues' threads. */
final class FunctionSql {
  /** An item, in either table. Only an unfinished one has its selector. */
  record Found(
      long id,
      String queue,
      Status status,
      @Nullable String selector,
      @Nullable String error,
      Payload result) {
    RawAnswer answer() {
      return switch (status) {
        case TODO, READY -> RawAnswer.without(queue, Answer.Status.WAITING, error);
        case RUNNING -> RawAnswer.without(queue, Answer.Status.RUNNING, error);
        case DONE -> new RawAnswer(queue, Answer.Status.DONE, result, null);
        case FAILED -> RawAnswer.failed(queue, error);
        case CANCELLED -> RawAnswer.without(queue, Answer.Status.CANCELLED, null);
      };
    }
  }

  private FunctionSql() {}

  static Map<Long, Found> find(Connection connection, Collection<Long> ids) throws SQLException {
    return new Sql("select * from signalbox.outcomes(?)", (Object) ids.toArray(Long[]::new))
        .list(connection, FunctionSql::found).stream()
            .collect(Collectors.toMap(Found::id, found -> found));
  }

  static boolean cancel(Connection connection, Collection<Long> ids) throws SQLException {
    return new Sql("select signalbox.cancel(?)", (Object) ids.toArray(Long[]::new))
        .execute(connection);
  }

  /** Returns the queues of the requests that were not cancelled. */
  static List<String> release(Connection connection, List<BuiltInJoin.Fired> requests)
      throws SQLException {
    return new Sql(
            "select distinct * from signalbox.release_requests(?,?)",
            column(requests, Long[]::new, request -> Long.valueOf(request.instance())),
            column(requests, byte[][]::new, request -> request.parts().bytes()))
        .list(connection, row -> row.getString(1));
  }

  /** The unfinished requests that have a failed part, newest first. */
  static List<Long> stalled(Connection connection, int limit) throws SQLException {
    String select =
        """
        select distinct parent_id from signalbox.item part
        where status = 'FAILED' and selector like 'REQUEST %'
          and exists (select from signalbox.item where id = part.parent_id)
        order by 1 desc limit ?
        """;
    return new Sql(select, limit).list(connection, row -> row.getLong(1));
  }

  /** How many of a queue's threads are disabled, or if asked, stalled. */
  static int unusableThreads(Connection connection, String queue, boolean countStalled)
      throws SQLException {
    String select =
        """
        select disabled_threads + (select count(*) from signalbox.item where queue = name and stalled and ?)
        from signalbox.queue where name = ?
        """;
    return new Sql(select, countStalled, queue).one(connection, row -> row.getInt(1));
  }

  private static Found found(ResultSet row) throws SQLException {
    return new Found(
        row.getLong("id"),
        row.getString("queue"),
        Status.valueOf(row.getString("status")),
        row.getString("selector"),
        row.getString("error"),
        PayloadColumns.read(row, "result").orElseThrow());
  }
}
