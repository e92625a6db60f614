package org.signalbox.engine.monitor;

import jakarta.ejb.Schedule;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.database.Sql;

/** Deletes old tallies, audit entries and sessions, and the notes on items that are gone. */
@Singleton(name = "SignalboxTidier")
@TransactionManagement(TransactionManagementType.BEAN)
public class Tidier {
  private static final int MOST_ROWS = 200_000;

  @Inject private Outages outages;
  @Inject private Database database;

  @Schedule(second = "2/10", minute = "*", hour = "*", persistent = false)
  void tick() {
    outages.attempt(
        "Tidying", () -> database.call(new Sql("select signalbox.tidy(?)", MOST_ROWS)::execute));
  }
}
