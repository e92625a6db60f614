package org.signalbox.engine.monitor;

import java.util.List;
import java.util.function.ToLongFunction;
import org.signalbox.engine.admin.QueueFigures;

/** The queues that belong to one destination. */
record Totals(List<QueueFigures> queues) {
  static Totals of(String destination, List<QueueFigures> all) {
    return new Totals(all.stream().filter(q -> destination.equals(q.destination())).toList());
  }

  List<String> names() {
    return queues.stream().map(QueueFigures::name).toList();
  }

  long sum(ToLongFunction<QueueFigures> figure) {
    return queues.stream().mapToLong(figure).sum();
  }
}
