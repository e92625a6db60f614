package org.signalbox.benchmark.runner;

import java.util.Locale;
import java.util.Optional;
import org.signalbox.benchmark.driver.Task;
import org.signalbox.benchmark.peer.CamelPeer;

/** Who takes part, and where each keeps its unfinished work. */
enum Product {
  SIGNALBOX,
  DB_SCHEDULER,
  CAMEL;

  /** The table that has a row for each unfinished item. Camel leaves them on the broker. */
  Optional<String> workTable() {
    return switch (this) {
      case SIGNALBOX -> Optional.of("signalbox.item");
      case DB_SCHEDULER -> Optional.of("scheduled_tasks");
      case CAMEL -> Optional.empty();
    };
  }

  String jmsQueue(Task task) {
    return switch (this) {
      case SIGNALBOX -> "signalbox.queue." + task;
      case CAMEL -> CamelPeer.QUEUE_PREFIX + task;
      case DB_SCHEDULER -> throw new IllegalArgumentException("db-scheduler has no broker");
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
