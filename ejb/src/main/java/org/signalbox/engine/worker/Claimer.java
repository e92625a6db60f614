package org.signalbox.engine.worker;

import java.sql.Connection;
import java.sql.SQLException;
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
  /** What a claim that failed comes to: nothing, and another try soon. */
  static final Claim FAILED = new Claim(List.of(), Duration.ofMillis(500));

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

  static long newNumber() {
    return ThreadLocalRandom.current().nextLong();
  }

  /**
   * Never throws: a failure gives an empty claim and a time to wait.
   *
   * @param onTurn runs after any waiting, just before the database is asked
   */
  Claim claim(int limit, boolean nestedOnly, Runnable onTurn) {
    crew.recorder().await(crew.recorder().enoughForRoom(), Recorder.PATIENCE);
    try (ClaimTurns.Turn turn = crew.turns().await()) {
      onTurn.run();
      return crew.database()
          .call(
              connection ->
                  ask(
                      connection,
                      limit,
                      nestedOnly ? NewItem.NESTED_PRIORITY : NewItem.LAST_PRIORITY));
    } catch (RuntimeException | Error e) {
      crew.outages()
          .logUnlessAway(
              "Queue " + queue.get().name() + " could not claim work, and tries again", e);
      return FAILED;
    }
  }

  /** The next claim first gives back whatever this one took. */
  void noteUnanswered(long claim) {
    unanswered = claim;
  }

  private Claim ask(Connection connection, int limit, int lastPriority) throws SQLException {
    if (unanswered != null) {
      new Sql(AWAIT_CLAIMS, queue.get().name(), crew.membership().nodeId()).execute(connection);
      FinishSql.putBack(connection, ClaimSql.heldBy(connection, unanswered));
    }
    long number = newNumber();
    unanswered = number;
    Claim claim =
        ClaimSql.claim(
            connection, crew.membership().nodeId(), number, queue.get(), limit, lastPriority);
    unanswered = null;
    return claim;
  }
}
