package org.signalbox.engine.figures;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.database.Transactions;
import org.signalbox.engine.worker.Threads;

/** Makes this node's {@link SharedCount}s, and looks after them. */
@ApplicationScoped
public class SharedCounts {
  /** One such count takes at most a fiftieth of one core. */
  private static final int USUAL_REST = 50;

  /** A table keeps its size for a while after a burst, when there is little in it to count. */
  private static final String IS_SMALL =
      """
      select size < 8 << 20 or (size < 64 << 20 and pg_stat_get_live_tuples(name) < 30000)
      from (select ?::regclass) t(name), pg_relation_size(name) size
      """;

  @Inject private Database database;
  @Inject private Transactions transactions;
  @Inject private Threads threads;

  private final List<SharedCount<?>> all = new CopyOnWriteArrayList<>();

  public <T> SharedCount<T> share(String table, Supplier<T> count) {
    SharedCount<T> shared =
        new SharedCount<>(count, () -> isSmall(table), this::inBackground, USUAL_REST);
    all.add(shared);
    return shared;
  }

  /** For a count within another one, which decides when it is worth taking. */
  <T> SharedCount<T> shareUnhurried(int restFactor, Supplier<T> count) {
    return new SharedCount<>(count, () -> false, this::inBackground, restFactor);
  }

  /** Runs a scan on one core, so that its time says what it costs. */
  public <T> List<T> scan(Sql statement, Sql.Row<T> reader) {
    Sql frugal =
        new Sql(
            "select set_config('max_parallel_workers_per_gather', '0', true), set_config('jit', 'off', true), set_config('plan_cache_mode', 'force_custom_plan', true)");
    return transactions.inNew(
        () ->
            database.call(
                connection -> {
                  frugal.execute(connection);
                  return statement.list(connection, reader);
                }));
  }

  /** For an operator who has changed something, and will look for the effect. */
  public void outdate() {
    all.forEach(SharedCount::outdate);
  }

  public void keepWarm() {
    all.forEach(SharedCount::keepWarm);
  }

  boolean isSmall(String table) {
    Sql ask = new Sql(IS_SMALL, "signalbox." + table);
    return database.one(ask, row -> row.getBoolean(1));
  }

  private void inBackground(Runnable scan) {
    threads.start("count", scan);
  }
}
