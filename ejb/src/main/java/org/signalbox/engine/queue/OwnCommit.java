package org.signalbox.engine.queue;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.DatabaseException;
import org.signalbox.engine.payload.Limits;

/** Stores rows in a commit of their own, and hands those of idle queues straight to a worker. */
record OwnCommit(Database database, Wakeups wakeups) {
  /** A write that is not {@code shared} may be long, so no queue is kept waiting for it. */
  List<Receipt> write(List<NewItem> rows, boolean shared) {
    return database.call(
        connection -> {
          Optional<Handover> offer =
              shared ? wakeups.askToClaim(countsToHandOver(rows)) : Optional.empty();
          AcceptSql.Accepted accepted;
          try {
            accepted = AcceptSql.accept(connection, rows, shared, offer);
          } catch (SQLException | RuntimeException | Error e) {
            boolean certain =
                e instanceof SQLException sql && !new DatabaseException(sql).isConnectionLost();
            offer.ifPresent(certain ? handover -> handover.end(List.of()) : Handover::endInDoubt);
            throw e;
          }
          offer.ifPresent(handover -> handover.end(claimed(rows, accepted)));
          wakeups.announce(
              rows.stream()
                  .filter(row -> !accepted.claimedQueues().contains(row.queue.name()))
                  .toList());
          return accepted.receipts();
        });
  }

  /** A queue's rows go together or not at all, or one could overtake another. */
  private static Map<String, Integer> countsToHandOver(List<NewItem> rows) {
    Map<String, Integer> counts = new HashMap<>();
    rows.forEach(row -> counts.merge(row.queue.name(), 1, Integer::sum));
    rows.stream()
        .filter(row -> !canBeHandedOver(row))
        .forEach(row -> counts.remove(row.queue.name()));
    return counts;
  }

  private static List<Handover.Item> claimed(List<NewItem> rows, AcceptSql.Accepted accepted) {
    List<Handover.Item> claimed = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      Receipt receipt = accepted.receipts().get(i);
      if (!receipt.repeated() && accepted.claimedQueues().contains(rows.get(i).queue.name())) {
        claimed.add(handedOver(rows.get(i), receipt.id(), accepted.createdMicros()));
      }
    }
    return claimed;
  }

  private static boolean canBeHandedOver(NewItem row) {
    return row.status == Status.READY
        && row.options.runAt() == null
        && row.options.group() == null
        && row.bytes() <= Limits.INLINE_BYTES;
  }

  private static Handover.Item handedOver(NewItem row, long id, long createdMicros) {
    return new Handover.Item(
        row.queue.name(),
        id,
        row.rootId,
        createdMicros,
        row.deadline,
        row.priority,
        row.selector,
        row.caller,
        row.attributes,
        row.input,
        row.args);
  }
}
