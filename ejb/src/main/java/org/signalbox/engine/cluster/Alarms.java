package org.signalbox.engine.cluster;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.signalbox.engine.config.Timetable;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.database.Transactions;

/** Makes recurring jobs happen once per cluster. Due times are stored, so they survive restarts. */
@ApplicationScoped
public class Alarms {
  private static final String SET =
      """
      insert into signalbox.alarm as a values (?, ?, ?) on conflict (name) do update
      set timetable = excluded.timetable, due_at = excluded.due_at
      where a.timetable <> excluded.timetable
      """;
  private static final String LOCK =
      "select due_at, signalbox.now() from signalbox.alarm where name = ? for update skip locked";

  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);

  private record Reading(Instant due, Instant now) {}

  @Inject private Database database;
  @Inject private Transactions transactions;
  @Inject private Outages outages;
  @Inject private Membership membership;

  /** What this node last knew of an alarm. */
  private record Known(String timetable, Instant notDueBefore) {}

  private final Map<String, Known> known = new ConcurrentHashMap<>();

  /**
   * Gives the job its due time, if it is due and no other node is running it, in one transaction
   * with the move to its next time. However many times were missed, it runs once. It never throws.
   */
  public void runIfDue(String name, Timetable timetable, Consumer<Instant> job) {
    outages.attempt("The timer of " + name, () -> look(name, timetable, job));
  }

  /** When the job is next due, once its timer has looked. */
  public Optional<Instant> nextTime(String name) {
    Sql select = new Sql("select due_at from signalbox.alarm where name = ?", name);
    return database.list(select, row -> Sql.time(row, "due_at")).stream().findFirst();
  }

  private void look(String name, Timetable timetable, Consumer<Instant> job) {
    Instant now = membership.now();
    String stable = timetable.toString();
    Known last = known.get(name);
    if (last == null || !last.timetable().equals(stable)) {
      database.call(new Sql(SET, name, stable, utc(timetable.next(now)))::execute);
    } else if (now.isBefore(last.notDueBefore())) {
      return;
    }
    known.put(name, new Known(stable, now.plus(PAUSE_AFTER_FAILURE)));
    known.put(name, new Known(stable, transactions.inNew(() -> ring(name, timetable, job, now))));
  }

  /** Returns when to look again. */
  private Instant ring(String name, Timetable timetable, Consumer<Instant> job, Instant soon) {
    List<Reading> locked = database.call(connection -> lock(connection, name));
    if (locked.isEmpty()) {
      return soon;
    }
    Reading alarm = locked.get(0);
    if (alarm.due().isAfter(alarm.now())) {
      return alarm.due();
    }
    job.accept(alarm.due());
    // Counting from the due time keeps an interval from drifting.
    Instant onTime = timetable.next(alarm.due());
    Instant next = onTime.isAfter(alarm.now()) ? onTime : timetable.next(alarm.now());
    database.call(
        new Sql("update signalbox.alarm set due_at = ? where name = ?", utc(next), name)::execute);
    return next;
  }

  private static List<Reading> lock(Connection connection, String name) throws SQLException {
    return new Sql(LOCK, name)
        .list(connection, row -> new Reading(Sql.time(row, "due_at"), Sql.time(row, "now")));
  }

  private static OffsetDateTime utc(Instant time) {
    return time.atOffset(ZoneOffset.UTC);
  }
}
