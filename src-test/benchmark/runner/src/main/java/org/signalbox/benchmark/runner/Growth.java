package org.signalbox.benchmark.runner;

import java.util.ArrayList;
import java.util.List;
import org.signalbox.benchmark.driver.Task;

/** A way in which a deployment grows, with the size at which it must keep its speed. */
enum Growth {
  WAITING("items waiting", 1_000_000),
  HISTORY("items in the history", 5_000_000),
  JOINS("open joins", 100_000),
  GROUPS("groups", 100_000);

  static final String QUEUE = "TALLIED";
  static final String CONFIGURATION = "queue.TALLIED.method = ~tallied\n";

  private static final int ITEMS = 100_000;
  private static final int PARTS = 20_000;
  private static final int FEW_GROUPS = 100;

  final String title;
  final long usualSize;

  Growth(String title, long usualSize) {
    this.title = title;
    this.usualSize = usualSize;
  }

  /** A size of 0 is the small case, which holds only the work that is timed. */
  Figures measure(Side side, long size, int rounds) throws Exception {
    var ballast = new Ballast(side.database());
    long timed = (rounds + 1L) * ITEMS;
    ballast.remove();
    side.pause(QUEUE);
    switch (this) {
      case WAITING -> ballast.addItems(QUEUE, timed + size, 0);
      case GROUPS -> ballast.addItems(QUEUE, timed + size, Math.max(FEW_GROUPS, size));
      case JOINS -> ballast.addOpenJoins("Five", size);
      case HISTORY -> {
        ballast.addHistory(QUEUE, size);
        ballast.addItems(QUEUE, timed, 0);
      }
    }
    List<Double> rates = new ArrayList<>();
    while (rates.size() < rounds) {
      rates.add(
          this == JOINS
              ? new Scenario.Join(Task.NOTHING).rate(side, PARTS, 100)
              : new Backlog(side, QUEUE).rate(ITEMS));
    }
    return new Figures(this == JOINS ? Metric.JOINS : Metric.RATE, rates);
  }
}
