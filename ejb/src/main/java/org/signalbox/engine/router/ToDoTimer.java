package org.signalbox.engine.router;

import jakarta.ejb.Schedule;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import org.signalbox.engine.cluster.Alarms;
import org.signalbox.engine.config.RouterDefinition;

/**
 * Processes each to-do list when it is due. Immediate routers are included, for the list that one
 * may have from the time when it was scheduled.
 */
@Singleton(name = "SignalboxToDoTimer")
@TransactionManagement(TransactionManagementType.BEAN)
public class ToDoTimer {
  @Inject private Routers routers;
  @Inject private ToDoLists lists;
  @Inject private Alarms alarms;

  @Schedule(second = "*", minute = "*", hour = "*", persistent = false)
  void tick() {
    for (Router router : routers.all()) {
      RouterDefinition definition = router.definition();
      alarms.runIfDue(
          router.name(), definition.timetable(), due -> lists.processToDoList(definition.name()));
    }
  }
}
