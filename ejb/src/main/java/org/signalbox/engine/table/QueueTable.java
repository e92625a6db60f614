package org.signalbox.engine.table;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.signalbox.engine.application.PassingFailure;
import org.signalbox.engine.config.TableDefinition;
import org.signalbox.engine.database.SqlWork;
import org.signalbox.engine.queue.QueueSpec;

/** One queue table: its definition, with the ways to its rows and to what is known of them. */
record QueueTable(
    TableDefinition definition, UserTable rows, TakenRows taken, HeldSends held, Tools tools) {
  QueueTable(TableDefinition definition, Tools tools) {
    this(
        definition,
        new UserTable(definition.columns()),
        new TakenRows(storedName(definition), tools.database()),
        new HeldSends(storedName(definition), tools.database(), tools.wakeups()),
        tools);
  }

  /** With the table's name, so that what is known of one table's ids hides no rows of the next. */
  private static String storedName(TableDefinition definition) {
    return definition.name() + " " + definition.columns().table().toLowerCase(Locale.ROOT);
  }

  <T> T selecting(SqlWork<T> work) {
    return tools.connections().call(definition.selectConnection(), work);
  }

  <T> T processing(SqlWork<T> work) {
    return tools.connections().call(definition.processConnection(), work);
  }

  /** Asks the processing connection, because the other may lead to a replica that lags. */
  Map<Long, UserTable.Waiting> waitingAmong(Collection<Long> ids) {
    return ids.isEmpty() ? Map.of() : processing(connection -> rows.waiting(connection, ids));
  }

  /** Throws unless {@code onMessage} can be called, if the table has one. */
  void requireHandler() {
    if (definition.defect() != null) {
      throw new PassingFailure(definition.defect(), null);
    }
    Optional.ofNullable(definition.onMessage()).ifPresent(tools.methods()::requireCallable);
  }

  QueueSpec queue() {
    String name = QueueTables.queueName(definition.name());
    return new QueueSpec(
        name, "table:" + definition.name(), name, definition.settings(), new RowHandler(this));
  }
}
