package org.signalbox.engine.worker;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.DatabaseException;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.database.SqlWork;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.worker.ClaimSql.Claim;

/** Claims for one queue, one thread at a time. */
final class Claimer {
  /** What a claim that failed comes to: nothing, and another try soon. */
  static final Claim FAILED = new Claim(List.of(), Duration.ofMillis(100));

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

  /** What was stored, and what was claimed in the same commit. */
  record Both<T>(T stored, Claim claim) {}

  /** Never throws: a failure gives an empty claim and a time to wait. */
  Claim claim(int limit, boolean nestedOnly) {
    try {
      crew.recorder().await(crew.recorder().enoughForRoom(), Recorder.PATIENCE);
      return crew.database()
          .call(
              connection -> {
                giveBackUnanswered(connection);
                Claim claim =
                    ask(
                        connection,
                        limit,
                        nestedOnly ? NewItem.NESTED_PRIORITY : NewItem.LAST_PRIORITY);
                unanswered = null;
                return claim;
              });
    } catch (RuntimeException | Error e) {
      crew.outages()
          .logUnlessAway(
              "Queue " + queue.get().name() + " could not claim work, and tries again", e);
      return FAILED;
    }
  }

  /** Empty if nothing was committed. Throws if that is not known. */
  <T> Optional<Both<T>> storeAndClaim(SqlWork<T> store, int limit) {
    try {
      return Optional.of(
          crew.database()
              .call(
                  connection -> {
                    giveBackUnanswered(connection);
                    Both<T> both =
                        Database.inOneCommit(
                            connection,
                            open ->
                                new Both<>(
                                    store.run(open), ask(open, limit, NewItem.LAST_PRIORITY)));
                    unanswered = null;
                    return both;
                  }));
    } catch (DatabaseException e) {
      if (e.isConnectionLost()) {
        throw e;
      }
      return Optional.empty();
    }
  }

  private Claim ask(Connection connection, int limit, int lastPriority) throws SQLException {
    long claim = ThreadLocalRandom.current().nextLong();
    unanswered = claim;
    return ClaimSql.claim(
        connection, crew.membership().nodeId(), claim, queue.get(), limit, lastPriority);
  }

  private void giveBackUnanswered(Connection connection) throws SQLException {
    if (unanswered != null) {
      new Sql(AWAIT_CLAIMS, queue.get().name(), crew.membership().nodeId()).execute(connection);
      FinishSql.putBack(connection, ClaimSql.heldBy(connection, unanswered));
      unanswered = null;
    }
  }
}
