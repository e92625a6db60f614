package org.signalbox.engine.worker;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.worker.ClaimSql.Claim;

/** Claims for one queue, one thread at a time. */
final class Claimer {
  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMillis(500);

  /** Locking the slot waits for a claim that the database is still running. */
  private static final String AWAIT_CLAIMS =
      "select from signalbox.slot where queue = ? and node = ? for update";

  private final Supplier<QueueSpec> queue;
  private final Crew crew;

  /** A claim whose answer never came. It may have taken items that nobody here knows of. */
  private @Nullable Long unanswered;

  Claimer(Supplier<QueueSpec> queue, Crew crew) {
    this.queue = queue;
    this.crew = crew;
  }

  /** Never throws: a failure gives an empty claim and a time to wait. */
  Claim claim(int limit, boolean nestedOnly) {
    try {
      long node = crew.membership().nodeId();
      crew.recorder().await(crew.recorder().enoughForRoom(), Recorder.PATIENCE);
      return crew.database()
          .call(
              connection -> {
                if (unanswered != null) {
                  new Sql(AWAIT_CLAIMS, queue.get().name(), node).execute(connection);
                  FinishSql.putBack(connection, ClaimSql.heldBy(connection, unanswered));
                }
                long claim = ThreadLocalRandom.current().nextLong();
                unanswered = claim;
                Claim answer =
                    ClaimSql.claim(
                        connection,
                        node,
                        claim,
                        queue.get(),
                        limit,
                        nestedOnly ? NewItem.NESTED_PRIORITY : NewItem.LAST_PRIORITY);
                unanswered = null;
                return answer;
              });
    } catch (RuntimeException | Error e) {
      crew.outages()
          .logUnlessAway(
              "Queue " + queue.get().name() + " could not claim work, and tries again", e);
      return new Claim(List.of(), PAUSE_AFTER_FAILURE);
    }
  }
}
