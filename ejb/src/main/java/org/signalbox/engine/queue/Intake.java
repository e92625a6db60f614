package org.signalbox.engine.queue;

import static jakarta.transaction.Status.STATUS_ACTIVE;
import static jakarta.transaction.Status.STATUS_MARKED_ROLLBACK;
import static jakarta.transaction.Status.STATUS_NO_TRANSACTION;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.DatabaseException;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.database.Transactions;
import org.signalbox.engine.payload.Limits;

/** Stores items, for every feature. */
@ApplicationScoped
public class Intake {
  @Resource private TransactionSynchronizationRegistry registry;
  @Inject private Database database;
  @Inject private Transactions transactions;
  @Inject private Wakeups wakeups;

  private SharedCommit sharedCommit;

  @PostConstruct
  void create() {
    sharedCommit = new SharedCommit(new OwnCommit(database, wakeups)::write);
  }

  /** Stores all or none: in the caller's transaction, or without one, durably before returning. */
  public List<Receipt> accept(List<NewItem> items) {
    HandlerContext.current().ifPresent(RunningItem::awaitEarlierSends);
    List<NewItem> rows = NewItem.rowsOf(items);
    try {
      List<Receipt> receipts =
          switch (registry.getTransactionStatus()) {
            case STATUS_ACTIVE, STATUS_MARKED_ROLLBACK -> undoneIfRefused(rows);
            case STATUS_NO_TRANSACTION -> inOwnCommit(rows);
            // The caller reacts to a transaction that has ended, as an AFTER_SUCCESS observer does.
            default -> transactions.inNone(() -> inOwnCommit(rows));
          };
      return IntStream.range(0, rows.size())
          .filter(i -> !rows.get(i).isChild())
          .mapToObj(receipts::get)
          .toList();
    } catch (DatabaseException e) {
      throw new RefusedException(Reason.UNAVAILABLE, String.valueOf(e.getMessage()), e);
    }
  }

  public long accept(NewItem item) {
    return accept(List.of(item)).get(0).id();
  }

  /** For any number of items, which need not be stored all or none. */
  public Portions<NewItem> inPortions() {
    return new Portions<>(NewItem::bytes, this::accept);
  }

  /**
   * Stores an item with the completion of the one that sends it, which may be written in a batch.
   */
  public void acceptWithCompletion(RunningItem sender, NewItem item) {
    if (!isSureToBeStored(item) || !sender.sendWithCompletion(item)) {
      accept(item);
    }
  }

  /**
   * Stores unchecked items on the caller's connection. Once that commits, {@link #announce} them.
   */
  public List<Receipt> store(Connection connection, List<NewItem> items) throws SQLException {
    return items.isEmpty() ? List.of() : AcceptSql.accept(connection, NewItem.rowsOf(items));
  }

  public void announce(List<NewItem> items) {
    wakeups.announce(NewItem.rowsOf(items));
  }

  /** Tells {@code watcher} the id of each new item that this transaction stores from now on. */
  public void watch(LongConsumer watcher) {
    registry.putResource(Intake.class, watcher);
  }

  /** Among other items' completions, a row that waited or was refused would hold them all up. */
  private boolean isSureToBeStored(NewItem item) {
    return item.options.key() == null
        && !item.isChecked()
        && database.holdsAnyText()
        && (item.children.isEmpty() || item.bytes() <= Limits.PAYLOAD_BYTES);
  }

  /** A caller may catch the refusal and still commit. */
  private List<Receipt> undoneIfRefused(List<NewItem> rows) {
    if (rows.stream().noneMatch(NewItem::isChecked)) {
      return inCallersTransaction(rows);
    }
    database.call(new Sql("savepoint signalbox_intake")::execute);
    try {
      List<Receipt> receipts = inCallersTransaction(rows);
      database.call(new Sql("release savepoint signalbox_intake")::execute);
      return receipts;
    } catch (RefusedException e) {
      database.call(
          new Sql("rollback to signalbox_intake; release savepoint signalbox_intake")::execute);
      throw e;
    }
  }

  private List<Receipt> inOwnCommit(List<NewItem> rows) {
    return rows.stream().anyMatch(NewItem::isChecked)
        ? transactions.inNew(() -> inCallersTransaction(rows))
        : sharedCommit.store(rows);
  }

  private List<Receipt> inCallersTransaction(List<NewItem> rows) {
    List<Receipt> receipts = database.call(connection -> AcceptSql.accept(connection, rows));
    if (registry.getResource(Intake.class) instanceof LongConsumer watcher) {
      receipts.stream()
          .filter(receipt -> !receipt.repeated())
          .mapToLong(Receipt::id)
          .forEach(watcher);
    }
    for (int i = 0; i < rows.size(); i++) {
      LongConsumer check = rows.get(i).check;
      if (check != null && !receipts.get(i).repeated()) {
        check.accept(receipts.get(i).id());
      }
    }
    wakeups.announce(rows);
    return receipts;
  }
}
