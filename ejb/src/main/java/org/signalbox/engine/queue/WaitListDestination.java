package org.signalbox.engine.queue;

import java.util.Objects;
import java.util.Set;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.config.WaitLists;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;

/** A named queue whose priorities are a few wait lists, perhaps of limited size. */
record WaitListDestination(QueueSpec queue, WaitLists lists, Database database)
    implements SingleQueueDestination {
  @Override
  public Set<String> jmsQueues() {
    return Set.of(queue.jmsQueue());
  }

  @Override
  public NewItem prepare(Envelope envelope) {
    NewItem item = new NewItem(queue, envelope);
    item.priority =
        Math.min(lists.count(), Objects.requireNonNullElse(envelope.options().priority(), 1));
    return lists.size() == null ? item : item.checkedBy(this::enter);
  }

  private void enter(long id) {
    Sql enter = new Sql("select signalbox.enter_wait_list(?,?,?)", id, lists.count(), lists.size());
    if (!database.one(enter, row -> row.getBoolean(1))) {
      throw RefusedException.byQueue(queue.name(), Reason.FULL, "has no room in its wait lists");
    }
  }
}
