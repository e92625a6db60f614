package org.signalbox.engine.monitor;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.signalbox.Request;
import org.signalbox.engine.admin.IdRange;
import org.signalbox.engine.admin.ItemFilter;
import org.signalbox.engine.admin.ItemSummary;
import org.signalbox.engine.admin.Items;
import org.signalbox.engine.admin.QueueFigures;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.FunctionDefinition;
import org.signalbox.engine.function.Functions;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Status;

/** The functions, and lists of their requests. */
@ApplicationScoped
public class FunctionViews {
  private static final Set<Status> OPEN = Set.of(Status.TODO, Status.READY, Status.RUNNING);

  /** {@code open} counts the unfinished requests, of which some may be {@code stalled}. */
  public record Figures(
      String name,
      List<String> queues,
      @Nullable String outputAgent,
      boolean partial,
      long open,
      long stalled) {}

  /** A request without its results. */
  public record Summary(
      long id,
      Request.Status status,
      @Nullable String caller,
      Instant createdAt,
      @Nullable Instant finishedAt) {}

  /** To get the next page, pass {@code next} as {@code before}. */
  public record Page(List<Summary> requests, @Nullable Long next) {}

  @Inject private Application application;
  @Inject private Catalog catalog;
  @Inject private Troubles troubles;
  @Inject private Items items;

  public List<Figures> list(List<QueueFigures> queues) {
    List<FunctionDefinition> functions = application.configuration().functions();
    Map<String, Long> stalled = functions.isEmpty() ? Map.of() : troubles.stalledRequests();
    return functions.stream()
        .map(
            function -> {
              Totals own = Totals.of(Functions.destinationName(function.name()), queues);
              return new Figures(
                  function.name(),
                  function.queues(),
                  function.outputAgent(),
                  function.partial(),
                  own.sum(q -> q.todo() + q.ready() + q.running() + q.failed()),
                  own.sum(q -> stalled.getOrDefault(q.name(), 0L)));
            })
        .toList();
  }

  /** Newest first. */
  public Page requests(String function, Optional<Request.Status> status, long before, int limit) {
    String queue = catalog.destination(Functions.destinationName(function)).queues().get(0).name();
    Items.Page page = find(queue, status, before, limit);
    if (page.items().isEmpty()) {
      return new Page(List.of(), page.next());
    }
    IdRange covered = new IdRange(page.next() == null ? 0 : page.next() - 1, before);
    Set<Long> stalled = Set.copyOf(troubles.stalledRequests(queue, covered, limit));
    return new Page(
        page.items().stream()
            .map(item -> summary(item, stalled.contains(item.id())))
            .filter(request -> request.status() == status.orElse(request.status()))
            .toList(),
        page.next());
  }

  private Items.Page find(String queue, Optional<Request.Status> status, long before, int limit) {
    ItemFilter all = ItemFilter.onQueue(queue);
    if (status.isEmpty()) {
      return items.list(all, before, limit);
    }
    return switch (status.get()) {
      case RUNNING -> items.list(all.among(OPEN), before, limit);
      case DONE -> items.list(all.among(Set.of(Status.DONE)), before, limit);
      case CANCELLED -> items.list(all.among(Set.of(Status.CANCELLED)), before, limit);
      case STALLED -> {
        List<Long> ids = troubles.stalledRequests(queue, IdRange.below(before), limit + 1);
        yield ids.isEmpty()
            ? new Items.Page(List.of(), null)
            : items.list(ItemFilter.of(ids), before, limit);
      }
    };
  }

  private static Summary summary(ItemSummary item, boolean stalled) {
    Request.Status status =
        switch (item.status()) {
          case DONE -> Request.Status.DONE;
          case CANCELLED -> Request.Status.CANCELLED;
          default -> stalled ? Request.Status.STALLED : Request.Status.RUNNING;
        };
    return new Summary(item.id(), status, item.caller(), item.createdAt(), item.finishedAt());
  }
}
