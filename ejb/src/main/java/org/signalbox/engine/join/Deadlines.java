package org.signalbox.engine.join;

import jakarta.ejb.Schedule;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Instant;
import org.signalbox.SendOptions;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;

/**
 * Sends a lane an {@link Command.Expire} when one of its instances is due. It queues behind the
 * parts that were accepted in time, so none of them is taken for late.
 */
@Singleton(name = "SignalboxJoinDeadlines")
@TransactionManagement(TransactionManagementType.BEAN)
public class Deadlines {
  /** While a lane is paused or behind, it is asked again only this often. */
  private static final int REPEAT_SECONDS = 60;

  @Inject private Application application;
  @Inject private Joins joins;
  @Inject private JoinKeeper keeper;
  @Inject private Membership membership;
  @Inject private Outages outages;

  @Schedule(second = "*", minute = "*", hour = "*", persistent = false)
  void tick() {
    outages.attempt(
        "Looking for overdue joins",
        () -> application.configuration().joins().forEach(this::expire));
  }

  private void expire(JoinDefinition join) {
    for (int lane = 0; lane < Command.LANES; lane++) {
      Instant now = membership.now();
      Instant due = keeper.nextDue(join, lane).orElse(Instant.MAX);
      if (!due.isAfter(now)) {
        String key =
            "expire %s %d %s %d"
                .formatted(join.name(), lane, due, now.getEpochSecond() / REPEAT_SECONDS);
        joins.send(
            join,
            new Command.Expire(lane),
            new Envelope(Payload.NONE, SendOptions.DEFAULTS.withKey(key)));
      }
    }
  }
}
