package org.signalbox.engine.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.figures.Census;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.ErrorText;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.Refusals;
import org.signalbox.engine.queue.Wakeups;

/** Counts, pauses and resumes queues. */
@ApplicationScoped
public class Queues {
  private static final String QUEUES =
      """
      select q.*, signalbox.now(), coalesce(s.stalled, 0) as stalled
      from signalbox.queue q left join signalbox.stalled_items() s on s.queue = q.name
      where name = coalesce(?::text, name) order by name
      """;

  @Inject private Database database;
  @Inject private Entities entities;
  @Inject private Catalog catalog;
  @Inject private Wakeups wakeups;
  @Inject private Census census;
  @Inject private Application application;

  /** The configured queues, and any others that still hold work. */
  public List<QueueFigures> all() {
    return count(null).stream()
        .filter(q -> q.threads() > 0 || q.todo() + q.ready() + q.running() + q.failed() > 0)
        .toList();
  }

  public QueueFigures figures(String name) {
    return count(ErrorText.clean(name)).stream().findFirst().orElseThrow(() -> unknown(name));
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
    QueueCounts counts = new QueueCounts(census, application.configuration());
    return database.call(
        connection -> new Sql(QUEUES, name).list(connection, row -> counts.figures(row, catalog)));
  }

  QueueSpec configured(String name) {
    return catalog.queue(name).orElseThrow(() -> unknown(name));
  }

  private RefusedException unknown(String name) {
    return Refusals.unknown("queue", name, catalog.queues().stream().map(QueueSpec::name).toList());
  }
}
