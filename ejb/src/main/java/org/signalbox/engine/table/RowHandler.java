package org.signalbox.engine.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.signalbox.SendOptions;
import org.signalbox.engine.application.PassingFailure;
import org.signalbox.engine.config.ConnectionDefinition;
import org.signalbox.engine.config.TableDefinition;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.ErrorText;
import org.signalbox.engine.queue.Handler;
import org.signalbox.engine.queue.RunningItem;

/** Processes the row that an item names. */
record RowHandler(QueueTable table) implements Handler {
  private static final Payload SKIPPED = Payload.of("Skipped, because the row is no longer NONE");
  private static final int VALIDATION_SECONDS = 2;

  @Override
  public Payload handle(RunningItem item) throws Throwable {
    table.requireHandler();
    long row = Long.parseLong(new String(item.input().bytes(), UTF_8));
    if (item.selector().isPresent()) {
      eraseFailure(item, row);
    }
    ConnectionDefinition database = table.definition().processConnection();
    try (Connection connection = table.tools().connections().open(database)) {
      boolean processed =
          database.isSignalbox()
              ? inItemsTransaction(item, row, connection)
              : inOtherDatabase(item, row, connection);
      return processed ? Payload.NONE : SKIPPED;
    }
  }

  @Override
  public boolean batchesOnlyQuickItems() {
    return true;
  }

  private boolean inItemsTransaction(RunningItem item, long row, Connection connection)
      throws Throwable {
    if (!isWaiting(connection, row)) {
      table.taken().forget(row, item.id());
      return false;
    }
    process(item, row, connection);
    Sql markDone = table.rows().markingDone(row).orElse(null);
    item.completeWith(
        markDone == null
            ? table.taken().forgettingUnless(table.rows().waitingQuery(), row, item.id())
            : markDone.then(table.taken().forgetting(row, item.id())));
    return true;
  }

  /**
   * Three commits: what the handler sent, held back; the row; and the item, which lets go of what
   * was held. After a crash, the row's status tells whether the second took place.
   */
  private boolean inOtherDatabase(RunningItem item, long row, Connection connection)
      throws Throwable {
    try {
      if (item.wasRescued()) {
        table.rows().awaitWriters(connection, row);
      }
      boolean waiting = isWaiting(connection, row);
      boolean stillNone = false;
      if (waiting) {
        connection.setAutoCommit(false); // The pool rolls back whatever is not committed.
        stillNone =
            table
                .tools()
                .transactions()
                .inNewRethrowing(() -> processAndHold(item, row, connection));
        connection.commit();
      }
      table.held().settle(row, true);
      if (!stillNone) {
        table.taken().forget(row, item.id());
      }
      return waiting;
    } catch (Exception e) {
      throw connection.isValid(VALIDATION_SECONDS)
          ? e
          : new PassingFailure("The connection to the table was lost: " + ErrorText.summary(e), e);
    }
  }

  private boolean processAndHold(RunningItem item, long row, Connection connection)
      throws Throwable {
    table.held().settle(row, false);
    List<Long> sent = new ArrayList<>();
    table.tools().intake().watch(sent::add);
    process(item, row, connection);
    boolean stillNone = table.rows().finish(connection, row);
    table.held().hold(row, item, sent);
    return stillNone;
  }

  private void process(RunningItem item, long row, Connection connection) throws Throwable {
    TableDefinition definition = table.definition();
    if (definition.to() != null) {
      SendOptions options =
          SendOptions.DEFAULTS
              .withAttributes(Map.of("Table", definition.name(), "MessageID", row))
              .withGroup(
                  definition.columns().grouping() == null ? null : item.group().orElse(null));
      table
          .tools()
          .forwarder()
          .send(
              definition.to(),
              new Envelope(Payload.json(table.rows().read(connection, row)), options));
    }
    if (definition.statement() != null) {
      try (PreparedStatement statement =
          UserTable.prepare(connection, definition.statement(), row)) {
        statement.execute();
      }
    } else if (definition.onMessage() != null) {
      try (ProcessConnection lent = new ProcessConnection(connection)) {
        table.tools().methods().call(definition.onMessage(), item.input());
      }
    }
  }

  private boolean isWaiting(Connection connection, long row) {
    try {
      return table.rows().isWaiting(connection, row);
    } catch (SQLException e) {
      throw Connections.unusable(e);
    }
  }

  /** Committed first, so that no lock on the row is held against a handler's own connection. */
  private void eraseFailure(RunningItem item, long row) {
    table
        .tools()
        .transactions()
        .inNew(
            () ->
                table.processing(
                    connection -> {
                      table.rows().eraseFailure(connection, row);
                      table.taken().setLeftNone(row, false);
                      table.taken().setReported(item.id(), false);
                      return true;
                    }));
  }
}
