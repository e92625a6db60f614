package org.signalbox.engine.figures;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.ErrorText;
import org.signalbox.engine.worker.Meter;

/** Throughput and latency over time. Each node adds what its {@link Meter} has seen. */
@ApplicationScoped
public class Series {
  private static final int SHORT_STEP = 5;
  private static final int LONG_STEP = 60;
  private static final int MOST_POINTS = 180;

  private static final String ADD =
      """
      insert into signalbox.tally as t
      select date_bin(step * interval '1s', now() - interval '2.5s', 'epoch'),
        done, failed, wait, run, step, queue
      from unnest(?::text[], ?::bigint[], ?::bigint[], ?::float8[], ?::float8[])
          n(queue, done, failed, wait, run),
        unnest(array[5, 60]) step
      order by step, queue
      on conflict (step_seconds, at, queue) do update
      set done = t.done + excluded.done, failed = t.failed + excluded.failed,
        wait_millis = t.wait_millis + excluded.wait_millis,
        run_millis = t.run_millis + excluded.run_millis
      """;

  private static final String READ =
      """
      with asked as (
        select stored, step * interval '1s' as step, points,
          date_bin(stored * interval '1s', now() - interval '1s', 'epoch') as until
        from (values (?::integer, ?::integer, ?::integer)) v(stored, step, points)
      ), sums as (
        select date_bin(step, at, until - step * points) as at, sum(done) as done,
          sum(failed) as failed, sum(wait_millis) / nullif(sum(done + failed), 0) as wait,
          sum(run_millis) / nullif(sum(done + failed), 0) as run
        from asked, lateral (
          select * from signalbox.tally
          where step_seconds = stored and at >= until - step * points and at < until
            and queue = coalesce(?::text, queue) offset 0) t
        group by 1
      )
      select at, done, failed, wait, run
      from asked, generate_series(until - step * points, until - step, step) g(at)
        left join sums using (at)
      order by at
      """;

  /** The attempts that ended in the step from {@code at}, and their mean times. */
  public record Point(
      Instant at,
      long done,
      long failed,
      @Nullable Double waitMillis,
      @Nullable Double runMillis) {}

  /** Points without gaps, oldest first. */
  public record Chart(int stepSeconds, List<Point> points) {}

  @Inject private Database database;
  @Inject private Meter meter;

  private Map<String, Meter.Reading> written = Map.of();

  /** To be called at the end of each short step. What it could not write goes into the next. */
  public synchronized void record() {
    Map<String, Meter.Reading> readings = meter.readings();
    List<Meter.Reading> news =
        readings.values().stream()
            .map(now -> now.since(written.get(now.queue())))
            .filter(change -> change.done() + change.failed() > 0)
            .toList();
    if (!news.isEmpty()) {
      database.call(
          new Sql(
                  ADD,
                  Sql.column(news, String[]::new, Meter.Reading::queue),
                  Sql.column(news, Long[]::new, Meter.Reading::done),
                  Sql.column(news, Long[]::new, Meter.Reading::failed),
                  Sql.column(news, Double[]::new, change -> change.waitSeconds() * 1e3),
                  Sql.column(news, Double[]::new, change -> change.runSeconds() * 1e3))
              ::execute);
    }
    written = readings;
  }

  public Chart chart(Optional<String> queue, Duration window) {
    if (window.toMinutes() < 1 || window.compareTo(Duration.ofDays(1)) > 0) {
      throw new RefusedException(Reason.MALFORMED, "window must be from 1m to 24h");
    }
    int seconds = (int) window.toSeconds();
    int stored = window.compareTo(Duration.ofHours(1)) > 0 ? LONG_STEP : SHORT_STEP;
    int step = stored * ((seconds - 1) / (stored * MOST_POINTS) + 1);
    Sql read =
        new Sql(READ, stored, step, seconds / step, queue.map(ErrorText::clean).orElse(null));
    return new Chart(step, database.list(read, Series::point));
  }

  private static Point point(ResultSet row) throws SQLException {
    return new Point(
        Sql.time(row, "at"),
        row.getLong("done"),
        row.getLong("failed"),
        row.getObject("wait", Double.class),
        row.getObject("run", Double.class));
  }
}
