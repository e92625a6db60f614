package org.signalbox.engine.table;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.signalbox.RefusedException;
import org.signalbox.engine.config.TableColumns;
import org.signalbox.engine.table.TakenRows.Taken;

/** Looks after the rows whose items are failed or over, some at a time. */
final class Upkeep {
  private static final int ROWS = 500;

  private final QueueTable table;
  private long after = UserTable.START;

  Upkeep(QueueTable table) {
    this.table = table;
  }

  void run() {
    if (!table.definition().processConnection().isSignalbox()) {
      settleAbandonedSends(table.held().rows());
    }
    TableColumns columns = table.definition().columns();
    if (columns.errorStatus() != null || columns.error() != null) {
      table.tools().transactions().inNew(this::writeFailures);
    }
    followStatuses();
  }

  /** The next attempt would do this, but there is none. */
  private void settleAbandonedSends(List<Long> holding) {
    Map<Long, Taken> taken = table.taken().among(holding);
    holding.stream()
        .filter(row -> !taken.containsKey(row) || taken.get(row).isAtRest())
        .forEach(this::settle);
  }

  private void settle(long row) {
    table.held().settle(row, table.waitingAmong(List.of(row)).isEmpty());
  }

  private boolean writeFailures() {
    for (TakenRows.Failure failure :
        table.taken().unreportedFailures(QueueTables.queueName(table.definition().name()), ROWS)) {
      // First, or the error status would pass for a sign that the processing had committed.
      settle(failure.row());
      boolean stillNone =
          table.processing(
              connection -> {
                table.rows().writeFailure(connection, failure.row(), failure.error());
                return table.rows().isWaiting(connection, failure.row());
              });
      table.taken().setLeftNone(failure.row(), !stillNone);
      table.taken().setReported(failure.item(), true);
    }
    return true;
  }

  /** A row that was set back retries its failed item, which may be holding its group. */
  private void followStatuses() {
    List<Taken> page = table.taken().page(after, ROWS);
    List<Taken> resting = page.stream().filter(Taken::isAtRest).toList();
    Set<Long> waiting = table.waitingAmong(resting.stream().map(Taken::id).toList()).keySet();
    for (Taken row : resting) {
      boolean isNone = waiting.contains(row.id());
      if (row.status() == null && (!isNone || row.leftNone())) {
        table.taken().forget(row.id(), row.item());
      } else if (isNone && row.leftNone()) {
        retry(row);
      } else if (!isNone && !row.leftNone()) {
        table.taken().setLeftNone(row.id(), true);
      }
    }
    after = page.size() < ROWS ? UserTable.START : page.get(ROWS - 1).id();
  }

  private void retry(Taken row) {
    try {
      table.tools().items().retry(row.item());
    } catch (RefusedException someoneElseActed) {
      return;
    }
    table.taken().setLeftNone(row.id(), false);
  }
}
