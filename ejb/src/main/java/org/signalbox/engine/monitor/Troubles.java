package org.signalbox.engine.monitor;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.signalbox.engine.admin.IdRange;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.figures.Counted;
import org.signalbox.engine.figures.SharedCount;
import org.signalbox.engine.figures.SharedCounts;

/** Failed work by its cause, and the requests that it holds up. */
@ApplicationScoped
class Troubles {
  /** Equal errors are put together first, which spares most of them the pattern. */
  private static final String FAILURES =
      """
      select queue, signalbox.cause(error) as cause, sum(n) as n, max(newest) as newest,
        (array_agg(error order by newest desc))[1] as example
      from (
        select queue, error collate "C", count(*) as n, max(id) as newest
        from signalbox.item where status = 'FAILED' group by 1, 2) alike
      group by 1, 2 order by 3 desc, 4 desc limit 100
      """;

  /** The requests that have failed, or have a failed part. */
  private static final String STALLED =
      """
      select request.id, request.queue
      from (
        select distinct case when selector like 'REQUEST %' then parent_id else id end as id
        from signalbox.item
        where status = 'FAILED' and (selector like 'REQUEST %' or destination like 'function:%')
      ) failed join signalbox.item request using (id)
      """;

  @Inject private SharedCounts counts;

  private SharedCount<List<Attention.FailureGroup>> failures;
  private SharedCount<Map<String, Long>> stalled;

  @PostConstruct
  void create() {
    failures = counts.share("item", () -> counts.scan(new Sql(FAILURES), Troubles::group));
    stalled = counts.share("item", this::countStalled);
  }

  Counted<List<Attention.FailureGroup>> failures() {
    return failures.get();
  }

  /** By the queue that holds a function's requests. */
  Map<String, Long> stalledRequests() {
    return stalled.get().value();
  }

  /** Newest first. */
  List<Long> stalledRequests(String queue, IdRange range, int limit) {
    String page = "where queue = ? and id > ? and id < ? order by id desc limit ?";
    return counts.scan(
        new Sql(STALLED + page, queue, range.after(), range.before(), limit),
        row -> row.getLong(1));
  }

  private Map<String, Long> countStalled() {
    Sql count = new Sql("select queue, count(*) from (" + STALLED + ") s group by 1");
    return counts.scan(count, row -> Map.entry(row.getString(1), row.getLong(2))).stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private static Attention.FailureGroup group(ResultSet row) throws SQLException {
    return new Attention.FailureGroup(
        row.getString("queue"),
        row.getString("cause"),
        row.getLong("n"),
        row.getLong("newest"),
        Objects.requireNonNullElse(row.getString("example"), ""));
  }
}
