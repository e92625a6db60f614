package org.signalbox.engine.router;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.queue.AcceptSql;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Wakeups;

/** The items that scheduled routers hold back. */
@ApplicationScoped
public class ToDoLists {
  @Inject private Catalog catalog;
  @Inject private Database database;
  @Inject private Wakeups wakeups;

  /** Moves a router's to-do list to its queues, and returns how many items that was. */
  public long processToDoList(String router) {
    Destination destination = catalog.destination(Routers.destinationName(router));
    long released = database.call(open -> AcceptSql.releaseToDo(open, destination.name()));
    if (released > 0) {
      destination.queues().forEach(queue -> wakeups.announceWork(queue.name()));
    }
    return released;
  }
}
