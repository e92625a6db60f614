package org.signalbox.engine.queue;

import static jakarta.transaction.Status.STATUS_ACTIVE;
import static jakarta.transaction.Status.STATUS_MARKED_ROLLBACK;
import static jakarta.transaction.Status.STATUS_NO_TRANSACTION;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.DatabaseException;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.database.Transactions;

/** The one way in which items are stored. */
@ApplicationScoped
public class Intake {
  @Resource private TransactionSynchronizationRegistry registry;
  @Inject private Database database;
  @Inject private Transactions transactions;
  @Inject private Wakeups wakeups;
  private final SharedCommit sharedCommit = new SharedCommit(this::write);

  /** Stores all or none: in the caller's transaction, or without one, durably before returning. */
  public List<Receipt> accept(List<NewItem> items) {
    try {
      return switch (registry.getTransactionStatus()) {
        case STATUS_ACTIVE, STATUS_MARKED_ROLLBACK -> undoneIfRefused(items);
        case STATUS_NO_TRANSACTION -> inOwnCommit(items);
        // The caller reacts to a transaction that has ended, as an AFTER_SUCCESS observer does.
        default -> transactions.inNone(() -> inOwnCommit(items));
      };
    } catch (DatabaseException e) {
      throw new RefusedException(Reason.UNAVAILABLE, String.valueOf(e.getMessage()), e);
    }
  }

  public long accept(NewItem item) {
    return accept(List.of(item)).get(0).id();
  }

  /** Stores unchecked items on a connection that the caller provides, outside any transaction. */
  public List<Receipt> accept(Connection connection, List<NewItem> items) throws SQLException {
    List<Receipt> receipts = AcceptSql.accept(connection, items, false);
    announce(items);
    return receipts;
  }

  /** Tells {@code watcher} the id of each new item that this transaction stores from now on. */
  public void watch(LongConsumer watcher) {
    registry.putResource(Intake.class, watcher);
  }

  /** A caller may catch the refusal and still commit. */
  private List<Receipt> undoneIfRefused(List<NewItem> items) {
    if (items.stream().noneMatch(NewItem::isChecked)) {
      return inCallersTransaction(items);
    }
    database.call(new Sql("savepoint signalbox_intake")::execute);
    try {
      List<Receipt> receipts = inCallersTransaction(items);
      database.call(new Sql("release savepoint signalbox_intake")::execute);
      return receipts;
    } catch (RefusedException e) {
      database.call(
          new Sql("rollback to signalbox_intake; release savepoint signalbox_intake")::execute);
      throw e;
    }
  }

  private List<Receipt> inOwnCommit(List<NewItem> items) {
    if (items.stream().anyMatch(NewItem::isChecked)) {
      return transactions.inNew(() -> inCallersTransaction(items));
    }
    return storeAndClaim(items)
        .orElseGet(
            () -> {
              List<Receipt> receipts = sharedCommit.store(items);
              announce(items);
              return receipts;
            });
  }

  /** A lone item for an idle queue starts after one commit, where it would wait for two. */
  private Optional<List<Receipt>> storeAndClaim(List<NewItem> items) {
    if (items.size() != 1 || !items.get(0).isSmallAndDue()) {
      return Optional.empty();
    }
    return wakeups.storeAndClaim(
        items.get(0).queue.name(), open -> AcceptSql.accept(open, items, true));
  }

  private List<Receipt> inCallersTransaction(List<NewItem> items) {
    List<Receipt> receipts = write(items, false);
    if (registry.getResource(Intake.class) instanceof LongConsumer watcher) {
      receipts.stream()
          .filter(receipt -> !receipt.repeated())
          .mapToLong(Receipt::id)
          .forEach(watcher);
    }
    for (int i = 0; i < items.size(); i++) {
      LongConsumer check = items.get(i).check;
      if (check != null && !receipts.get(i).repeated()) {
        check.accept(receipts.get(i).id());
      }
    }
    announce(items);
    return receipts;
  }

  private List<Receipt> write(List<NewItem> items, boolean shared) {
    return database.call(connection -> AcceptSql.accept(connection, items, shared));
  }

  private void announce(List<NewItem> items) {
    String previous = "";
    for (NewItem item : items) {
      if (item.status != Status.READY) {
        continue;
      }
      if (item.options.runAt() != null) {
        wakeups.announceDelayedWork();
      }
      if (!item.queue.name().equals(previous)) {
        previous = item.queue.name();
        wakeups.announceWork(previous);
      }
    }
  }
}
