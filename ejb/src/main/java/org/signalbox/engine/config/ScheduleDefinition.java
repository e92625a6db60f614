package org.signalbox.engine.config;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A schedule: the {@code schedule.NAME.*} keys.
 *
 * @param input the text that each tick sends
 */
public record ScheduleDefinition(
    String name, Timetable timetable, @Nullable String input, Missed missed, Target to) {

  /** What to do about the ticks that passed while no node ran. */
  public enum Missed {
    ONCE,
    SKIP
  }

  static List<ScheduleDefinition> readAll(Keys keys, Targets targets) {
    List<ScheduleDefinition> schedules = new ArrayList<>();
    for (Section schedule : keys.section("schedule").named()) {
      Optional<Timetable> timetable = timetable(schedule);
      String input = schedule.find("input", Function.identity()).orElse(null);
      Missed missed = schedule.get("missed", "once", Values.choice(Missed.class));
      Optional<Target> to = targets.require(schedule, "to");
      if (timetable.isPresent() && to.isPresent()) {
        schedules.add(
            new ScheduleDefinition(schedule.name(), timetable.get(), input, missed, to.get()));
      }
    }
    return schedules;
  }

  private static Optional<Timetable> timetable(Section schedule) {
    ZoneId zone = SettingsReader.zone(schedule);
    Optional<Timetable> cron = schedule.find("cron", text -> CronTimetable.parse(text, zone));
    Optional<Timetable> interval =
        schedule.find("interval", Values.duration("1s").andThen(IntervalTimetable::new));
    if (schedule.has("cron") && schedule.has("interval")) {
      schedule.conflict("cron", "interval", "a schedule has one timetable");
    } else if (!schedule.has("cron") && !schedule.has("interval")) {
      schedule.report("cron", "is missing; expected a cron such as 30 2 * * *, or an interval");
    }
    return cron.or(() -> interval);
  }
}
