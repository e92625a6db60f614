package org.signalbox.engine.schedule;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.cluster.Alarms;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.config.ScheduleDefinition;
import org.signalbox.engine.config.ScheduleDefinition.Missed;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Forwarder;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.Refusals;

/** Sends each schedule's tick, when it is due or when an operator asks. */
@ApplicationScoped
public class Schedules {
  private static final Duration MISSED_AFTER = Duration.ofSeconds(10);

  /** A schedule, for an operator. */
  public record View(String name, String timetable, String to, @Nullable Instant nextRun) {}

  @Inject private Application application;
  @Inject private Alarms alarms;
  @Inject private Membership membership;
  @Inject private Forwarder forwarder;
  @Inject private Intake intake;

  public List<View> list() {
    return all().stream()
        .map(
            schedule ->
                new View(
                    schedule.name(),
                    schedule.timetable().describe(),
                    schedule.to().destination(),
                    alarms.nextTime(alarm(schedule)).orElse(null)))
        .toList();
  }

  /** Sends an extra tick, and returns its item's id. The timetable goes on as it was. */
  public long runNow(String name) {
    ScheduleDefinition found =
        all().stream()
            .filter(schedule -> schedule.name().equals(name))
            .findFirst()
            .orElseThrow(
                () ->
                    Refusals.unknown(
                        "schedule", name, all().stream().map(ScheduleDefinition::name).toList()));
    return send(found, membership.now());
  }

  void sendDueTicks() {
    for (ScheduleDefinition schedule : all()) {
      alarms.runIfDue(
          alarm(schedule),
          schedule.timetable(),
          due -> {
            if (schedule.missed() != Missed.SKIP
                || !due.plus(MISSED_AFTER).isBefore(membership.now())) {
              send(schedule, due);
            }
          });
    }
  }

  private long send(ScheduleDefinition schedule, Instant due) {
    Map<String, Serializable> attributes =
        Map.of("Schedule", schedule.name(), "ScheduledTime", due.toString());
    return intake.accept(
        forwarder.prepareSafely(schedule.to(), Payload.of(schedule.input()), attributes));
  }

  private List<ScheduleDefinition> all() {
    return application.configuration().schedules();
  }

  private static String alarm(ScheduleDefinition schedule) {
    return "schedule:" + schedule.name();
  }
}
