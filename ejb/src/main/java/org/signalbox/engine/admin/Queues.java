package org.signalbox.engine.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.ErrorText;
import org.signalbox.engine.queue.Wakeups;

/** Counts, pauses and resumes queues. */
@ApplicationScoped
public class Queues {
  private static final String FIGURES =
      """
      with wanted as (select * from signalbox.queue where name = coalesce(?::text, name)),
      counts as (
        select queue, status, count(*) as n from signalbox.item group by 1, 2
        union all
        select queue, 'STALLED', count(*) from signalbox.item where stalled group by 1
        union all
        select name, h.status, h.n from wanted, lateral (
          select status, count(*) as n from signalbox.history
          where queue = name and status <> 'FAILED' group by 1) h)
      select name, paused, disabled_threads,
        sum(n) filter (where status = 'STALLED') as stalled,
        sum(n) filter (where status = 'TODO') as todo,
        sum(n) filter (where status = 'READY') as ready,
        sum(n) filter (where status = 'RUNNING') as running,
        sum(n) filter (where status = 'FAILED') as failed,
        sum(n) filter (where status = 'DONE') as done,
        sum(n) filter (where status = 'CANCELLED') as cancelled
      from wanted left join counts on queue = name
      group by name, paused, disabled_threads order by name
      """;

  @Inject private Database database;
  @Inject private Entities entities;
  @Inject private Catalog catalog;
  @Inject private Wakeups wakeups;

  /** The configured queues, and any others that still hold work. */
  public List<QueueFigures> all() {
    return count(null).stream()
        .filter(q -> q.threads() > 0 || q.todo() + q.ready() + q.running() + q.failed() > 0)
        .toList();
  }

  public QueueFigures figures(String name) {
    return count(ErrorText.clean(name)).stream()
        .findFirst()
        .orElseThrow(
            () ->
                new RefusedException(
                    Reason.UNKNOWN,
                    "There is no queue named '%s'".formatted(ErrorText.clean(name))));
  }

  /** Nothing more starts on any node. Running items finish, and new ones are still accepted. */
  public QueueFigures pause(String name) {
    update(name, "paused = true");
    wakeups.announcePause(name);
    return figures(name);
  }

  public QueueFigures resume(String name) {
    update(name, "paused = false");
    wakeups.announceWork(name);
    return figures(name);
  }

  /** Brings back the threads that errors have disabled. */
  public QueueFigures enable(String name) {
    update(name, "disabledThreads = 0");
    wakeups.announceWork(name);
    wakeups.announceDelayedWork(); // The sweep that this asks for also shares out the threads.
    return figures(name);
  }

  private void update(String name, String change) {
    entities.inTransaction(
        session ->
            session
                .createMutationQuery("update QueueRow set " + change + " where name = :name")
                .setParameter("name", ErrorText.clean(name))
                .executeUpdate());
  }

  private List<QueueFigures> count(@Nullable String name) {
    return database.call(connection -> new Sql(FIGURES, name).list(connection, this::figures));
  }

  private QueueFigures figures(ResultSet row) throws SQLException {
    String name = row.getString("name");
    return new QueueFigures(
        name,
        row.getBoolean("paused"),
        catalog.queue(name).map(queue -> queue.settings().threads()).orElse(0),
        row.getLong("todo"),
        row.getLong("ready"),
        row.getLong("running"),
        row.getLong("failed"),
        row.getLong("done"),
        row.getLong("cancelled"),
        row.getLong("stalled"),
        row.getInt("disabled_threads"));
  }
}
