package org.signalbox.engine.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;

/**
 * Reads items. Rows only ever move from the item table to the history, so reading the tables in
 * that order misses none.
 */
@ApplicationScoped
public class Items {
  /** To get the next page, pass {@code next} as {@code before}. */
  public record Page(List<ItemSummary> items, @Nullable Long next) {}

  @Inject private Entities entities;
  @Inject private ItemSearch search;

  public ItemSummary find(long id) {
    return findAll(List.of(id)).stream().findFirst().orElseThrow(() -> unknown(id));
  }

  /** Those that exist, in the order given. */
  public List<ItemSummary> findAll(Collection<Long> ids) {
    Map<Long, ItemSummary> found = new HashMap<>();
    if (!ids.isEmpty()) {
      for (Class<? extends StatusRow> table : List.of(ItemRow.class, HistoryRow.class)) {
        select(table, ids).forEach(row -> found.put(row.id, row.summary()));
      }
    }
    return ids.stream().map(found::get).filter(Objects::nonNull).toList();
  }

  /** The matching items, newest first. A search that runs out of time gives a short page. */
  public Page list(ItemFilter filter, long before, int limit) {
    ItemSearch.Found found = search.newest(filter, before, limit);
    return new Page(
        findAll(found.ids()).stream()
            .filter(item -> filter.statuses().contains(item.status())) // It may have moved on.
            .toList(),
        found.next());
  }

  public static RefusedException unknown(long id) {
    return new RefusedException(Reason.UNKNOWN, "There is no item " + id);
  }

  private <R extends StatusRow> List<R> select(Class<R> table, Collection<Long> ids) {
    return entities.inTransaction(
        session -> {
          session.doWork(IndexedWork.USE_INDEXES::execute);
          return session
              .createSelectionQuery("from " + table.getSimpleName() + " where id in :ids", table)
              .setParameterList("ids", ids)
              .getResultList();
        });
  }
}
