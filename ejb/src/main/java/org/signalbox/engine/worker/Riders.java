package org.signalbox.engine.worker;

import java.util.ArrayList;
import java.util.List;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.NewItem;

/** What an attempt's handlers leave to be written with its completion. */
final class Riders {
  private final List<NewItem> sends = new ArrayList<>(0);
  private final List<Sql> statements = new ArrayList<>(0);
  private final boolean takesSends;
  private final Runnable awaitEarlierSends;

  /**
   * A batch keeps no sends, since a later handler's own would overtake them. Nor does a call: it is
   * answered before its completion is written, and its caller counts on what was sent.
   */
  Riders(List<Task.Step> steps, QueueOutcomes outcomes) {
    awaitEarlierSends = outcomes.earlierSends();
    takesSends = steps.size() == 1 && !steps.get(0).item().isCall();
  }

  boolean offer(NewItem send) {
    return takesSends && sends.add(send);
  }

  void awaitEarlierSends() {
    awaitEarlierSends.run();
  }

  void add(Sql statement) {
    statements.add(statement);
  }

  List<NewItem> sends() {
    return sends;
  }

  List<Sql> statements() {
    return statements;
  }
}
