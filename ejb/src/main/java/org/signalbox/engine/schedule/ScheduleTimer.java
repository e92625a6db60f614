package org.signalbox.engine.schedule;

import jakarta.ejb.Schedule;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;

/** Looks at the schedules once a second. */
@Singleton(name = "SignalboxScheduleTimer")
@TransactionManagement(TransactionManagementType.BEAN)
public class ScheduleTimer {
  @Inject private Schedules schedules;

  @Schedule(second = "*", minute = "*", hour = "*", persistent = false)
  void tick() {
    schedules.sendDueTicks();
  }
}
