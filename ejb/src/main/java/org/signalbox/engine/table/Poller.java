package org.signalbox.engine.table;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.signalbox.SendOptions;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;

/**
 * Turns waiting rows into items, in the order of their ids.
 *
 * <p>A poll first asks which ids have appeared, and then takes only rows that were among them. So a
 * transaction that commits while the selection is half way is left whole for the next poll. Rows
 * that were set back, or whose gap is no longer watched, are found by a patrol over all the waiting
 * rows, which takes at most a fiftieth of the time.
 */
final class Poller {
  private static final int MOST_ARRIVALS = 10_000;
  private static final int ROWS_PER_COMMIT = 1_000;
  private static final long NOTHING = Long.MAX_VALUE;
  private static final long PATROL_STINT = Duration.ofMillis(10).toNanos();
  private static final int PATROL_SHARE = 50;

  /** The one group of a table that is strictly serial. */
  private static final String SERIAL = "in order";

  private final QueueTable table;
  private final Upkeep upkeep;
  private final Arrivals arrivals;

  /** There may be rows to take after this id. */
  private long takeAfter = UserTable.START;

  private long patrolledTo = UserTable.START;
  private long patrolAt = System.nanoTime();

  Poller(QueueTable table) {
    this.table = table;
    this.upkeep = new Upkeep(table);
    this.arrivals =
        new Arrivals(table.selecting(open -> table.rows().idBelowNewest(open, MOST_ARRIVALS)));
  }

  /** Returns whether there is more to do at once. */
  boolean poll(QueueSpec queue, BooleanSupplier stopped) {
    Instant now = Instant.now();
    List<Long> arrived =
        table.selecting(open -> table.rows().idsIn(open, arrivals.unseen(now), MOST_ARRIVALS));
    arrived.forEach(id -> arrivals.see(id, now));
    if (!arrived.isEmpty()) {
      takeAfter = Math.min(takeAfter, arrived.get(0) - 1);
    }
    if (System.nanoTime() - patrolAt >= 0) {
      patrol();
    }
    while (takeAfter != NOTHING && !stopped.getAsBoolean()) {
      List<Long> ids = new ArrayList<>();
      long next = takeAfter;
      while (next != NOTHING && ids.size() < ROWS_PER_COMMIT) {
        next = select(next, ids);
      }
      take(ids, queue);
      takeAfter = next;
    }
    return arrived.size() == MOST_ARRIVALS;
  }

  /** Adds one selection's ids, and returns where the next one starts. */
  private long select(long after, List<Long> ids) {
    List<Long> selected =
        table.selecting(open -> table.rows().select(open, table.definition().selection(), after));
    selected.stream().filter(arrivals::isSeen).forEach(ids::add);
    long last = selected.stream().max(Long::compare).orElse(after);
    return last > after && last < arrivals.highest() ? last : NOTHING;
  }

  /** What it finds is taken from the start, because the rows before it may have changed too. */
  private void patrol() {
    long started = System.nanoTime();
    try {
      upkeep.run();
      while (patrolledTo < takeAfter) {
        List<Long> ids = new ArrayList<>();
        patrolledTo = select(patrolledTo, ids);
        ids.removeIf(id -> id > takeAfter);
        if (!untaken(ids).isEmpty()) {
          takeAfter = UserTable.START;
        } else if (System.nanoTime() - started > PATROL_STINT) {
          break;
        }
      }
      patrolledTo = patrolledTo < takeAfter ? patrolledTo : UserTable.START;
    } finally {
      patrolAt = started + (System.nanoTime() - started) * PATROL_SHARE;
    }
  }

  private void take(List<Long> selected, QueueSpec queue) {
    if (selected.isEmpty()) {
      return;
    }
    table
        .tools()
        .transactions()
        .inNew(
            () -> {
              table.taken().lock();
              List<UserTable.Waiting> rows = untaken(selected);
              if (!rows.isEmpty()) {
                table
                    .taken()
                    .add(
                        rows,
                        table
                            .tools()
                            .intake()
                            .accept(rows.stream().map(row -> item(row, queue)).toList()));
              }
              return rows.size();
            });
  }

  /** The status is read last, or a row that has just been processed would look new. */
  private List<UserTable.Waiting> untaken(List<Long> selected) {
    Map<Long, TakenRows.Taken> taken = table.taken().among(selected);
    List<Long> ids = selected.stream().distinct().filter(id -> !taken.containsKey(id)).toList();
    Map<Long, UserTable.Waiting> waiting = table.waitingAmong(ids);
    return ids.stream().map(waiting::get).filter(Objects::nonNull).toList();
  }

  private NewItem item(UserTable.Waiting row, QueueSpec queue) {
    boolean serial =
        table.definition().columns().grouping() == null && queue.settings().threads() == 1;
    return new NewItem(
        queue,
        new Envelope(
            Payload.of(String.valueOf(row.id())),
            SendOptions.DEFAULTS.withGroup(serial ? SERIAL : row.group())));
  }
}
