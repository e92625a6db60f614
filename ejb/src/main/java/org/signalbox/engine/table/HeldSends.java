package org.signalbox.engine.table;

import java.util.List;
import org.signalbox.engine.application.PassingFailure;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.RunningItem;
import org.signalbox.engine.queue.Wakeups;

/** What was sent while rows of another database were processed, until that has committed. */
record HeldSends(String service, Database database, Wakeups wakeups) {
  void hold(long row, RunningItem item, List<Long> sent) {
    Sql hold =
        new Sql(
            "select signalbox.hold_sends(?,?,?,?,?)",
            service,
            row,
            item.id(),
            item.claim(),
            sent.toArray(Long[]::new));
    if (!database.one(hold, answer -> answer.getBoolean(1))) {
      throw new PassingFailure(
          "The item was taken from this node, so its handler may not commit", null);
    }
  }

  void settle(long row, boolean committed) {
    Sql settle =
        new Sql("select distinct * from signalbox.settle_sends(?,?,?)", service, row, committed);
    database.list(settle, queue -> queue.getString(1)).forEach(wakeups::announceWork);
  }

  List<Long> rows() {
    Sql select =
        new Sql("select distinct row_id from signalbox.held_item where service = ?", service);
    return database.list(select, row -> row.getLong(1));
  }
}
