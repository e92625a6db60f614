package org.signalbox.benchmark.peer;

import java.io.IOException;
import java.sql.PreparedStatement;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.driver.Rows;
import org.signalbox.benchmark.driver.Task;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * The fewest plain statements that do each workload durably. It has no history, retries, order or
 * rescue, so it shows what the database allows.
 */
public final class JdbcPeer implements Peer {
  public static final String WORK = "work";
  public static final String JOINS = "joined";

  private static final int WORKERS = 16;
  private static final int CLAIMED = 200;
  private static final String SCHEMA =
      """
      create table work (
        id bigserial primary key, claimed boolean not null default false, task text, payload text);
      create index on work (id) where not claimed;
      create table joined (instance text primary key, parts text[])
      """;
  private static final String CLAIM =
      """
      update work set claimed = true where id = any(array(
        select id from work where not claimed order by id limit %d for update skip locked))
      returning id, task, payload
      """
          .formatted(CLAIMED);
  private static final String ADD_PART =
      """
      insert into joined values (?, array[?])
      on conflict (instance) do update set parts = joined.parts || excluded.parts
      returning case when cardinality(parts) = %d then array_to_string(parts, ',') end
      """
          .formatted(Driver.PARTS_PER_JOIN);
  private static final String INSERT_ROWS =
      "insert into " + Rows.TABLE + " (payload) select unnest(?); ";
  private static final String DELETE = "delete from work where id = any(?)";

  private record Job(long id, Task task, String payload) {}

  private final JdbcTemplate jdbc = new JdbcTemplate(PeerServer.openPool());
  private final Semaphore mayHaveWork = new Semaphore(0);
  private volatile boolean paused;

  private JdbcPeer() {

    jdbc.execute(SCHEMA);

    for (int i = 0; i < WORKERS; i++) {
      new Thread(this::work).start();
    }
  }

  /** Takes the HTTP port. */
  public static void main(String[] arguments) throws IOException {
    PeerServer.serve(new JdbcPeer(), Integer.parseInt(arguments[0]));
  }

  @Override
  public void submit(Task task, String payload) {
    jdbc.update("insert into work (task, payload) values (?, ?)", task.name(), payload);
    mayHaveWork.release();
  }

  @Override
  public void submitAll(Task task, List<String> payloads) {
    jdbc.update(
        "insert into work (task, payload) select ?, unnest(?)",
        task.name(),
        payloads.toArray(String[]::new));
  }

  @Override
  public void addPart(String instance, String component, String payload) {
    String parts = jdbc.queryForObject(ADD_PART, String.class, instance, payload);
    if (parts != null) {
      List.of(parts.split(",")).forEach(Driver::started);
      jdbc.update("delete from joined where instance = ?", instance);
    }
  }

  @Override
  public void pause() {
    paused = true;
  }

  @Override
  public void resume() {
    paused = false;
    mayHaveWork.release();
  }

  private void work() {
    while (true) {
      List<Job> jobs = claim();
      jobs.forEach(job -> Driver.started(job.payload()));
      Long[] ids = jobs.stream().map(Job::id).toArray(Long[]::new);
      switch (jobs.get(0).task()) {
        case NOTHING -> jdbc.update(DELETE, (Object) ids);
        case INSERT -> jobs.forEach(this::insertWithCompletion);
        case INSERT_BATCHED ->
            jdbc.update(
                INSERT_ROWS + DELETE, jobs.stream().map(Job::payload).toArray(String[]::new), ids);
      }
    }
  }

  /** One worker at a time waits, so that a stream of items is claimed in batches. */
  private synchronized List<Job> claim() {
    List<Job> jobs = List.of();
    while (jobs.isEmpty()) {
      mayHaveWork.acquireUninterruptibly();
      mayHaveWork.drainPermits();
      if (!paused) {
        jobs =
            jdbc.query(
                connection -> connection.prepareStatement(CLAIM),
                (row, n) ->
                    new Job(row.getLong(1), Task.valueOf(row.getString(2)), row.getString(3)));
      }
    }
    if (jobs.size() == CLAIMED) {
      mayHaveWork.release();
    }
    return jobs;
  }

  /** Two round trips: the handler's own, and the completion with its commit. */
  private void insertWithCompletion(Job job) {
    jdbc.execute(
        (ConnectionCallback<Boolean>)
            connection -> {
              connection.setAutoCommit(false);
              Rows.insert(connection, job.payload());
              try (PreparedStatement finish =
                  connection.prepareStatement("delete from work where id = ?; commit")) {
                finish.setLong(1, job.id());
                return finish.execute();
              }
            });
  }
}
