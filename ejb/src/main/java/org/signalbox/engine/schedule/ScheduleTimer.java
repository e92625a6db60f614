package org.signalbox.engine.schedule;

import jakarta.ejb.Schedule;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.cluster.Alarms;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.config.ScheduleDefinition;
import org.signalbox.engine.config.ScheduleDefinition.Missed;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Forwarder;
import org.signalbox.engine.queue.Intake;

/** Sends each schedule's tick when it is due. */
@Singleton(name = "SignalboxScheduleTimer")
@TransactionManagement(TransactionManagementType.BEAN)
public class ScheduleTimer {
  private static final Duration MISSED_AFTER = Duration.ofSeconds(10);

  @Inject private Application application;
  @Inject private Alarms alarms;
  @Inject private Membership membership;
  @Inject private Forwarder forwarder;
  @Inject private Intake intake;

  @Schedule(second = "*", minute = "*", hour = "*", persistent = false)
  void tick() {
    for (ScheduleDefinition schedule : application.configuration().schedules()) {
      alarms.runIfDue(
          "schedule:" + schedule.name(), schedule.timetable(), due -> send(schedule, due));
    }
  }

  private void send(ScheduleDefinition schedule, Instant due) {
    if (schedule.missed() == Missed.SKIP && due.plus(MISSED_AFTER).isBefore(membership.now())) {
      return;
    }
    Map<String, Serializable> attributes =
        Map.of("Schedule", schedule.name(), "ScheduledTime", due.toString());
    intake.accept(forwarder.prepareSafely(schedule.to(), Payload.of(schedule.input()), attributes));
  }
}
