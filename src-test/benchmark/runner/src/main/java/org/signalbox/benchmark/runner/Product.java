package org.signalbox.benchmark.runner;

import java.util.Locale;
import java.util.Optional;
import org.signalbox.benchmark.driver.Task;
import org.signalbox.benchmark.peer.CamelJoin;
import org.signalbox.benchmark.peer.CamelPeer;
import org.signalbox.benchmark.peer.JdbcPeer;

/** Who takes part, and where each keeps its unfinished work. */
enum Product {
  SIGNALBOX,
  DB_SCHEDULER,
  CAMEL,
  JDBC;

  /** The table that has a row for each unfinished item. Camel leaves them on the broker. */
  Optional<String> workTable() {
    return switch (this) {
      case SIGNALBOX -> Optional.of("signalbox.item");
      case DB_SCHEDULER -> Optional.of("scheduled_tasks");
      case JDBC -> Optional.of(JdbcPeer.WORK);
      case CAMEL -> Optional.empty();
    };
  }

  /** Has a row for as long as a join is open, or its firing is unfinished. */
  String joinTable() {
    return this == JDBC ? JdbcPeer.JOINS : workTable().orElse(CamelJoin.UNFINISHED);
  }

  String jmsQueue(Task task) {
    return switch (this) {
      case SIGNALBOX -> "signalbox.queue." + task;
      case CAMEL -> CamelPeer.QUEUE_PREFIX + task;
      case DB_SCHEDULER, JDBC -> throw new IllegalArgumentException(this + " has no broker");
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
