package org.signalbox.engine.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.database.DatabaseException;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.figures.SharedCounts;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.Wakeups;

/** Retries, cancels, deletes and moves items: one, or the matches of a filter in portions. */
@ApplicationScoped
public class ItemActions {
  private static final int PORTION = 1_000;
  private static final int MOST_REASONS = 5;
  private static final int LOCK_TRIES = 25;
  private static final String LOCK_NOT_AVAILABLE = "55P03";

  /**
   * Shorter than the database's wait for a deadlock, so the operator gives way, and not a claim.
   */
  private static final String GIVE_WAY = "select set_config('lock_timeout', '200ms', true)";

  /**
   * {@code reasons} says why items were skipped, and {@code rest} is null after the last portion.
   */
  public record Portion(int done, int skipped, List<String> reasons, @Nullable IdRange rest) {}

  /** What can be done to an item as it stands. */
  public record Choices(List<Action> actions, List<String> moveTargets) {}

  private record Result(List<ItemState> changed, List<String> refusals) {}

  @Inject private Items items;
  @Inject private ItemSearch search;
  @Inject private Moves moves;
  @Inject private IndexedWork indexed;
  @Inject private Wakeups wakeups;
  @Inject private SharedCounts counts;

  /** Gives a failed item all its attempts again. */
  public ItemSummary retry(long id) {
    applyToOne(Action.RETRY, id, null);
    return items.find(id);
  }

  /** Cancels a waiting or failed item. A running one is asked to stop, and is not tried again. */
  public ItemSummary cancel(long id) {
    applyToOne(Action.CANCEL, id, null);
    return items.find(id);
  }

  public ItemSummary move(long id, @Nullable String to) {
    applyToOne(Action.MOVE, id, moves.target(to));
    return items.find(id);
  }

  public void delete(long id) {
    applyToOne(Action.DELETE, id, null);
  }

  /** No item is in both the portion and its rest, so none is handled twice. */
  public Portion applyToPortion(
      Action action, ItemFilter filter, IdRange range, @Nullable String to) {
    if (filter.equals(ItemFilter.ALL)) {
      throw new RefusedException(
          Reason.MALFORMED, "Say which items are meant: by their ids, or with at least one filter");
    }
    QueueSpec target = action == Action.MOVE ? moves.target(to) : null;
    ItemSearch.Found found =
        search.find(
            filter.ids().isEmpty() ? action.narrow(filter) : filter, // A chosen item gets a reason.
            new IdRange(range.after(), search.pin(range.before())),
            action.goesNewestFirst(),
            PORTION);
    Result result = apply(action, found.ids(), target);
    return new Portion(
        result.changed().size(),
        result.refusals().size(),
        result.refusals().stream().distinct().limit(MOST_REASONS).toList(),
        found.rest());
  }

  public Choices choices(long id) {
    ItemState item =
        indexed.call(connection -> ItemState.read(connection, List.of(id), false)).stream()
            .findFirst()
            .orElseThrow(() -> Items.unknown(id));
    List<String> targets = Action.MOVE.refusal(item).isEmpty() ? moves.targets(item) : List.of();
    return new Choices(
        Stream.of(Action.values())
            .filter(
                action ->
                    action == Action.MOVE ? !targets.isEmpty() : action.refusal(item).isEmpty())
            .toList(),
        targets);
  }

  private void applyToOne(Action action, long id, @Nullable QueueSpec to) {
    Result result = apply(action, List.of(id), to);
    if (!result.refusals().isEmpty()) {
      throw new RefusedException(
          Reason.CONFLICT, "Item %d: %s".formatted(id, result.refusals().get(0)));
    } else if (result.changed().isEmpty()) {
      throw Items.unknown(id);
    }
  }

  private Result apply(Action action, List<Long> ids, @Nullable QueueSpec to) {
    for (int tries = 1; ; tries++) {
      try {
        Result result = indexed.call(connection -> change(connection, action, ids, to));
        counts.outdate();
        // Where an item left, the next of its group may be free to run.
        Stream.concat(
                result.changed().stream().map(ItemState::queue),
                Stream.ofNullable(to).map(QueueSpec::name))
            .distinct()
            .forEach(wakeups::announceWork);
        return result;
      } catch (DatabaseException e) {
        if (tries == LOCK_TRIES
            || !(e.getCause() instanceof SQLException cause
                && LOCK_NOT_AVAILABLE.equals(cause.getSQLState()))) {
          throw e;
        }
      }
    }
  }

  private Result change(
      Connection connection, Action action, List<Long> ids, @Nullable QueueSpec to)
      throws SQLException {
    new Sql(GIVE_WAY).execute(connection);
    if (to != null) {
      Moves.holdOffClaims(connection, ids);
    }
    Result result = new Result(new ArrayList<>(), new ArrayList<>());
    for (ItemState item : ItemState.read(connection, ids, true)) {
      action
          .refusal(item)
          .or(() -> to == null ? Optional.empty() : moves.refusal(item, to))
          .ifPresentOrElse(result.refusals()::add, () -> result.changed().add(item));
    }
    Long[] allowed = Sql.column(result.changed(), Long[]::new, ItemState::id);
    Sql statement =
        switch (action) {
          case RETRY -> new Sql("select signalbox.retry(?)", (Object) allowed);
          case CANCEL -> new Sql("select signalbox.cancel(?)", (Object) allowed);
          case DELETE -> new Sql("select signalbox.erase(?)", (Object) allowed);
          case MOVE -> moves.statement(allowed, Objects.requireNonNull(to));
        };
    statement.execute(connection);
    return result;
  }
}
