package org.signalbox.engine.table;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import org.signalbox.engine.admin.ItemActions;
import org.signalbox.engine.application.HandlerMethods;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Transactions;
import org.signalbox.engine.queue.Forwarder;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.Wakeups;

/** The beans that all queue tables share. */
@Dependent
record Tools(
    Database database,
    Transactions transactions,
    Connections connections,
    Intake intake,
    Forwarder forwarder,
    Wakeups wakeups,
    HandlerMethods methods,
    ItemActions items) {
  @Inject
  Tools {}
}
