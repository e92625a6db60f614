package org.signalbox.engine.monitor;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.admin.ItemFilter;
import org.signalbox.engine.admin.ItemSummary;
import org.signalbox.engine.admin.Items;
import org.signalbox.engine.admin.QueueFigures;
import org.signalbox.engine.admin.Queues;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.figures.Census;
import org.signalbox.engine.figures.Counted;
import org.signalbox.engine.join.JoinAdmin;
import org.signalbox.engine.join.JoinFigures;
import org.signalbox.engine.node.Lifecycle;

/** What needs a person. */
@ApplicationScoped
public class Attention {
  private static final int MOST_STALLED_ITEMS = 100;

  /** A session counts once it is old, or sooner if much has been written since it began. */
  private static final String VACUUM_BLOCKER =
      """
      select pid, application_name, extract(epoch from now() - xact_start)::float8 as seconds
      from pg_stat_activity, greatest(age(backend_xmin), age(backend_xid)) behind
      where datname = current_database() and usesysid is not null and behind is not null
        and query not ilike 'vacuum%'
        and (xact_start < now() - interval '5 minutes'
          or (xact_start < now() - interval '10 seconds' and (behind > 20000
            or pg_stat_get_dead_tuples('signalbox.item'::regclass) > 100000))
          or (xact_start is null and behind > 1000000))
      order by behind desc limit 1
      """;

  /** The failed items of a queue that share a cause. {@code example} is the newest one's error. */
  public record FailureGroup(
      String queue, String cause, long count, long newestId, String example) {}

  /** How many of a function's requests cannot finish by themselves. */
  public record StalledRequests(String function, long count) {}

  /** An item that is ready and due. */
  public record Waiting(long id, String queue, double seconds) {}

  /** A database session that keeps dead rows from vacuum. Another role's does not tell its age. */
  public record VacuumBlocker(int pid, @Nullable Double seconds, String application) {}

  /** {@code problems} says why this node is not ready. */
  public record Report(
      List<String> problems,
      List<FailureGroup> failures,
      List<ItemSummary> stalledItems,
      List<JoinFigures> joins,
      List<StalledRequests> stalledRequests,
      List<QueueFigures> pausedQueues,
      List<QueueFigures> disabledQueues,
      List<QueueFigures> unconfiguredQueues,
      @Nullable Waiting oldestWaiting,
      @Nullable VacuumBlocker vacuumBlocker,
      Instant countedAt) {}

  @Inject private Lifecycle lifecycle;
  @Inject private Troubles troubles;
  @Inject private Items items;
  @Inject private JoinAdmin joins;
  @Inject private FunctionViews functions;
  @Inject private Queues queues;
  @Inject private Census census;
  @Inject private Membership membership;
  @Inject private Database database;

  public Report report() {
    List<QueueFigures> all = queues.all();
    Counted<List<FailureGroup>> failures = troubles.failures();
    boolean anyStalled = all.stream().anyMatch(queue -> queue.stalled() > 0);
    return new Report(
        lifecycle.problems(),
        failures.value(),
        anyStalled
            ? items.list(ItemFilter.stalledItems(), Long.MAX_VALUE, MOST_STALLED_ITEMS).items()
            : List.of(),
        joins.inTrouble(),
        functions.list(all).stream()
            .filter(function -> function.stalled() > 0)
            .map(function -> new StalledRequests(function.name(), function.stalled()))
            .toList(),
        all.stream().filter(QueueFigures::paused).toList(),
        all.stream().filter(queue -> queue.disabled() > 0).toList(),
        all.stream().filter(queue -> queue.destination() == null).toList(),
        oldestWaiting().orElse(null),
        vacuumBlocker().orElse(null),
        failures.at());
  }

  private Optional<Waiting> oldestWaiting() {
    return census.unfinished().value().stream()
        .filter(Census.Pile::isWaiting)
        .min(Comparator.comparing(Census.Pile::oldestId))
        .map(pile -> new Waiting(pile.oldestId(), pile.queue(), pile.secondsOld(membership.now())));
  }

  private Optional<VacuumBlocker> vacuumBlocker() {
    Sql.Row<VacuumBlocker> reader =
        row -> new VacuumBlocker(row.getInt(1), row.getObject(3, Double.class), row.getString(2));
    return database.call(open -> new Sql(VACUUM_BLOCKER).list(open, reader)).stream().findFirst();
  }
}
