package org.signalbox.benchmark.peer;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import javax.sql.DataSource;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.driver.Rows;
import org.signalbox.benchmark.driver.Task;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.transaction.support.TransactionTemplate;

/** db-scheduler, with one tuning for live submissions and another for a backlog. */
public final class DbSchedulerPeer implements Peer {
  private static final int THREADS = 50;

  /** Without the index on priority, which these workloads would only have to maintain. */
  private static final String SCHEMA =
      """
      create table scheduled_tasks (
        task_name text, task_instance text, task_data bytea,
        execution_time timestamptz not null, priority smallint, version bigint not null,
        picked boolean not null, picked_by text, last_heartbeat timestamptz,
        last_success timestamptz, last_failure timestamptz, consecutive_failures integer,
        primary key (task_name, task_instance));
      create index on scheduled_tasks (execution_time);
      create index on scheduled_tasks (last_heartbeat)
      """;

  /** How many executions, for each thread, it refills at and fetches up to. */
  private record Tuning(int refillAt, int fetchUpTo) {}

  private static final Tuning LIVE = new Tuning(1, 4);
  private static final Tuning BACKLOG = new Tuning(4, 20);

  private final DataSource pool = PeerServer.openPool();
  private final DataSource transactional = new TransactionAwareDataSourceProxy(pool);
  private final TransactionTemplate transactions =
      new TransactionTemplate(new DataSourceTransactionManager(pool));
  private final AtomicLong ids = new AtomicLong();
  private volatile Scheduler scheduler;
  private volatile Tuning tuning = LIVE;

  private DbSchedulerPeer() {
    new JdbcTemplate(pool).execute(SCHEMA);
    scheduler = build(LIVE);
    scheduler.start();
  }

  /** Takes the HTTP port. */
  public static void main(String[] arguments) throws IOException {
    PeerServer.serve(new DbSchedulerPeer(), Integer.parseInt(arguments[0]));
  }

  @Override
  public void submit(Task task, String payload) {
    if (!tuning.equals(LIVE)) {
      goLive();
    }
    scheduler.schedule(instance(task, payload), Instant.now());
  }

  @Override
  public void submitAll(Task task, List<String> payloads) {
    scheduler.scheduleBatch(
        payloads.stream().<TaskInstance<?>>map(payload -> instance(task, payload)).toList(),
        Instant.now());
  }

  @Override
  public void pause() {
    scheduler.stop();
    scheduler = build(BACKLOG);
    tuning = BACKLOG;
  }

  @Override
  public void resume() {
    scheduler.start();
  }

  /** Falls in a warm-up, since one comes between a backlog and any timed live submission. */
  private synchronized void goLive() {
    if (!tuning.equals(LIVE)) {
      scheduler.stop();
      scheduler = build(LIVE);
      scheduler.start();
      tuning = LIVE;
    }
  }

  private TaskInstance<String> instance(Task task, String payload) {
    return new TaskInstance<>(task.name(), Long.toString(ids.incrementAndGet()), payload);
  }

  private Scheduler build(Tuning wanted) {
    return Scheduler.create(
            transactional,
            Tasks.oneTime(Task.NOTHING.name(), String.class)
                .execute((instance, context) -> Driver.started(instance.getData())),
            Tasks.custom(Task.INSERT.name(), String.class)
                .execute((instance, context) -> insertWithCompletion(instance.getData())))
        .threads(THREADS)
        .pollingInterval(Duration.ofMillis(100))
        .pollUsingLockAndFetch(wanted.refillAt(), wanted.fetchUpTo())
        .enableImmediateExecution()
        .build();
  }

  private CompletionHandler<String> insertWithCompletion(String payload) {
    Driver.started(payload);
    return (complete, execution) ->
        transactions.executeWithoutResult(
            status -> {
              Rows.insert(transactional, payload);
              execution.remove();
            });
  }
}
