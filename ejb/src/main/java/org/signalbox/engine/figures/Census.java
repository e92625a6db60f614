package org.signalbox.engine.figures;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.Status;

/** How many items each queue has in each state. */
@ApplicationScoped
public class Census {
  private static final String UNFINISHED =
      """
      select queue, status, priority, due_at is not null as delayed, count(*) as n,
        min(id) as oldest, min(created_at) as since
      from signalbox.item group by 1, 2, 3, 4
      """;

  private static final String FINISHED =
      "select queue, status, count(*) as n from signalbox.history where id >= ? and id < ? group by 1, 2";

  /** Few items below this id are still to finish. */
  private static final String FRONTIER =
      """
      select coalesce(min(id), signalbox.next_id()) from signalbox.item
      where status in ('READY', 'RUNNING') and due_at is null
        and queue not in (select name from signalbox.queue where paused)
      """;

  private static final int SETTLED_REST = 300;

  /** Unfinished or failed items that are alike. */
  public record Pile(
      String queue,
      Status status,
      int priority,
      boolean delayed,
      long count,
      long oldestId,
      Instant since) {
    /** Whether its items could run, if it were their turn and a thread were free. */
    public boolean isWaiting() {
      return status == Status.READY && !delayed;
    }

    public double secondsOld(Instant now) {
      return Math.max(0, Duration.between(since, now).toMillis() / 1e3);
    }
  }

  /** Items in the history. A queue and status may have several. */
  public record Finished(String queue, Status status, long count) {}

  private record Settled(long below, List<Finished> counts) {}

  @Inject private SharedCounts counts;

  private SharedCount<List<Pile>> unfinished;
  private SharedCount<Settled> settled;
  private SharedCount<List<Finished>> finished;

  @PostConstruct
  void create() {
    unfinished = counts.share("item", () -> counts.scan(new Sql(UNFINISHED), Census::pile));
    settled = counts.shareUnhurried(SETTLED_REST, this::countSettled);
    finished = counts.share("history", this::countFinished);
  }

  public Counted<List<Pile>> unfinished() {
    return unfinished.get();
  }

  public List<Finished> finished() {
    return finished.get().value();
  }

  /** The bulk of a large history changes little, so it is counted seldom, and the rest often. */
  private List<Finished> countFinished() {
    Settled old = counts.isSmall("history") ? new Settled(0, List.of()) : settled.get().value();
    return Stream.concat(old.counts().stream(), between(old.below(), Long.MAX_VALUE).stream())
        .toList();
  }

  private Settled countSettled() {
    long frontier = counts.scan(new Sql(FRONTIER), row -> row.getLong(1)).get(0);
    return new Settled(frontier, between(0, frontier));
  }

  private List<Finished> between(long from, long below) {
    return counts.scan(
        new Sql(FINISHED, from, below),
        row ->
            new Finished(
                row.getString("queue"), Status.valueOf(row.getString("status")), row.getLong("n")));
  }

  private static Pile pile(ResultSet row) throws SQLException {
    return new Pile(
        row.getString("queue"),
        Status.valueOf(row.getString("status")),
        row.getInt("priority"),
        row.getBoolean("delayed"),
        row.getLong("n"),
        row.getLong("oldest"),
        Sql.time(row, "since"));
  }
}
