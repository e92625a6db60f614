package org.signalbox.engine.monitor;

import jakarta.ejb.Schedule;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.util.List;
import org.signalbox.engine.admin.Items;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.figures.Series;
import org.signalbox.engine.figures.SharedCounts;
import org.signalbox.engine.node.Lifecycle;
import org.signalbox.engine.worker.Threads;

/** Records throughput, and keeps the shared counts from growing old. */
@Singleton(name = "SignalboxFiguresTimer")
@TransactionManagement(TransactionManagementType.BEAN)
public class FiguresTimer {

  @Inject private Lifecycle lifecycle;
  @Inject private Outages outages;
  @Inject private Series series;
  @Inject private SharedCounts counts;

  @Inject private Threads threads;
  @Inject private Items items;
  @Inject private Attention attention;

  private boolean warm;

  @Schedule(second = "*/5", minute = "*", hour = "*", persistent = false)
  void tick() {
    outages.attempt("Recording throughput", series::record);
    if (lifecycle.problems().isEmpty()) {
      if (!warm) {
        warm = true;
        threads.start("warm-up", () -> outages.attempt("Warming up", this::warmUp));
      }
      outages.attempt("Counting", counts::keepWarm);
    }
  }

  /** Starts Hibernate and takes the first counts, which would keep the first operator waiting. */
  private void warmUp() {
    items.findAll(List.of(0L));
    attention.report();
  }
}
