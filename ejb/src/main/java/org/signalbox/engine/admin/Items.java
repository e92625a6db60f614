package org.signalbox.engine.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonValue;
import jakarta.persistence.LockModeType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hibernate.Session;
import org.hibernate.query.SelectionQuery;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.queue.ErrorText;
import org.signalbox.engine.queue.PayloadColumns;
import org.signalbox.engine.queue.Status;
import org.signalbox.engine.queue.Wakeups;

/**
 * Finds, retries and cancels items. Rows only ever move from the item table to the history, so
 * reading the tables in that order misses none.
 */
@ApplicationScoped
public class Items {
  @Inject private Entities entities;
  @Inject private Database database;
  @Inject private Application application;
  @Inject private Wakeups wakeups;

  /** Which items to list: at most {@code limit}, with ids below {@code before}. */
  public record Search(Optional<String> queue, Optional<Status> status, long before, int limit) {}

  public ItemSummary find(long id) {
    return entities.inTransaction(session -> row(session, id, LockModeType.NONE).summary());
  }

  public ItemContent content(long id) {
    Sql select =
        new Sql(
            """
            select input_kind, input, args_kind, args, 'NONE' as result_kind, ''::bytea as result,
              attributes, stack_trace from signalbox.item where id = ?
            union all
            select input_kind, input, args_kind, args, result_kind, result,
              attributes, stack_trace from signalbox.history where id = ?
            """,
            id,
            id);
    return database.call(connection -> select.list(connection, this::content)).stream()
        .findFirst()
        .orElseThrow(() -> unknown(id));
  }

  /** The matching items, newest first. */
  public List<ItemSummary> list(Search search) {
    SortedMap<Long, ItemSummary> found = new TreeMap<>(Comparator.reverseOrder());
    if (!search.status().map(Status::isFinished).orElse(false)) {
      select(ItemRow.class, search).forEach(item -> found.put(item.id(), item));
    }
    if (search.status().map(Status::isFinished).orElse(true)) {
      select(HistoryRow.class, search).forEach(item -> found.put(item.id(), item));
    }
    return found.values().stream().limit(search.limit()).toList();
  }

  /** Gives a failed item all its attempts again. */
  public ItemSummary retry(long id) {
    ItemSummary retried = entities.inTransaction(session -> retry(session, id));
    wakeups.announceWork(retried.queue());
    return retried;
  }

  /** Cancels a waiting or failed item. A running one is asked to stop, and is not tried again. */
  public ItemSummary cancel(long id) {
    String queue = entities.inTransaction(session -> cancel(session, id));
    wakeups.announceWork(queue); // The next item of its group may be free to run.
    return find(id);
  }

  private static ItemSummary retry(Session session, long id) {
    StatusRow row = row(session, id, LockModeType.PESSIMISTIC_WRITE);
    if (!(row instanceof ItemRow item) || item.status != Status.FAILED) {
      throw new RefusedException(
          Reason.CONFLICT,
          "Only a FAILED item can be retried, and item %d is %s"
              .formatted(
                  id,
                  row.status == Status.FAILED
                      ? "a failed call, whose caller was told"
                      : row.status));
    }
    item.retry();
    if (item.groupKey != null) {
      Sql wake =
          new Sql("insert into signalbox.wake values (?, ?)", item.destination, item.groupKey);
      session.doWork(wake::execute);
    }
    return item.summary();
  }

  private static String cancel(Session session, long id) {
    StatusRow row = row(session, id, LockModeType.PESSIMISTIC_WRITE);
    if (row instanceof HistoryRow && row.status == Status.FAILED) {
      throw new RefusedException(
          Reason.CONFLICT, "Item %d is a failed call, which is over".formatted(id));
    }
    row.status.moveTo(Status.CANCELLED);
    session.doWork(new Sql("select signalbox.cancel(array[?])", id)::execute);
    return row.queue;
  }

  private static StatusRow row(Session session, long id, LockModeType lock) {
    return Optional.<StatusRow>ofNullable(session.find(ItemRow.class, id, lock))
        .or(() -> Optional.ofNullable(session.find(HistoryRow.class, id)))
        .orElseThrow(() -> unknown(id));
  }

  private <R extends StatusRow> List<ItemSummary> select(Class<R> table, Search search) {
    String hql =
        "from %s where id < :before%s%s order by id desc"
            .formatted(
                table.getSimpleName(),
                search.queue().isPresent() ? " and queue = :queue" : "",
                search.status().isPresent() ? " and status = :status" : "");
    return entities.inTransaction(
        session -> {
          SelectionQuery<R> query = session.createSelectionQuery(hql, table);
          query.setParameter("before", search.before()).setMaxResults(search.limit());
          search.queue().ifPresent(queue -> query.setParameter("queue", ErrorText.clean(queue)));
          search.status().ifPresent(status -> query.setParameter("status", status));
          return query.getResultList().stream().map(StatusRow::summary).toList();
        });
  }

  private ItemContent content(ResultSet row) throws SQLException {
    String attributes = row.getString("attributes");
    String stackTrace = row.getString("stack_trace");
    return new ItemContent(
        display(row, "input"),
        display(row, "args"),
        display(row, "result"),
        attributes == null ? JsonValue.EMPTY_JSON_OBJECT : JsonText.parse(attributes),
        stackTrace == null ? JsonValue.NULL : JsonText.PROVIDER.createValue(stackTrace));
  }

  private JsonValue display(ResultSet row, String column) throws SQLException {
    return PayloadColumns.read(row, column).orElseThrow().toJson(application.classes());
  }

  private static RefusedException unknown(long id) {
    return new RefusedException(Reason.UNKNOWN, "There is no item " + id);
  }
}
