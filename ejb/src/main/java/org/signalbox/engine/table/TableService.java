package org.signalbox.engine.table;

import java.time.Duration;
import java.util.Optional;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.config.TableDefinition;
import org.signalbox.engine.config.Target;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.ErrorText;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.service.EngineService;

/** Polls one table on a thread of its own. Whatever is wrong with the table stops only this. */
final class TableService extends EngineService {
  private static final Logger LOG = Logger.getLogger(TableService.class.getName());
  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);
  private static final long LOOK_FOR_INDEX = Duration.ofSeconds(10).toNanos();

  private final Catalog catalog;
  private final Outages outages;

  private volatile QueueTable table;
  private volatile boolean restart;
  private volatile boolean stopped;
  private volatile @Nullable String error;
  private volatile @Nullable String advice;

  // Only the polling thread uses these.
  private @Nullable Poller poller;
  private long advisedAt;

  TableService(QueueTable table, Catalog catalog, Outages outages) {
    this.table = table;
    this.catalog = catalog;
    this.outages = outages;
  }

  void follow(QueueTable refreshed) {
    table = refreshed;
    doRefresh();
  }

  QueueTables.View view() {
    TableDefinition definition = table.definition();
    Target to = definition.to();
    return new QueueTables.View(
        definition.name(),
        definition.columns().table(),
        QueueTables.queueName(definition.name()),
        to == null ? null : to.destination(),
        error,
        advice);
  }

  void runRound() throws InterruptedException {
    if (stopped) {
      throw new InterruptedException();
    }
    try {
      boolean more = outages.current().isEmpty() && poll();
      Thread.sleep(more ? 0 : table.definition().interval().toMillis());
    } catch (RuntimeException e) {
      fail(e);
      Thread.sleep(PAUSE_AFTER_FAILURE.toMillis());
    }
  }

  /** It then inspects the table again, and looks at every waiting row. */
  @Override
  protected void doRefresh() {
    restart = true;
  }

  @Override
  protected boolean refreshable() {
    return true;
  }

  @Override
  protected void stop() {
    stopped = true;
  }

  @Override
  protected Optional<String> problem() {
    return Optional.ofNullable(error);
  }

  private boolean poll() {
    if (restart || poller == null) {
      restart = false;
      poller = null;
      poller = start(table);
    } else if (advice != null && System.nanoTime() - advisedAt > LOOK_FOR_INDEX) {
      advise(table);
    }
    QueueSpec queue = catalog.queue(view().queue()).orElse(null);
    boolean more = queue != null && poller.poll(queue, () -> stopped || restart);
    if (error != null) {
      error = null;
      LOG.info("The queue table " + view().name() + " is running");
    }
    return more;
  }

  private Poller start(QueueTable starting) {
    Inspection inspection = new Inspection(starting.definition(), starting.rows());
    starting.requireHandler();
    starting.processing(inspection::requireFit);
    starting.processing(inspection::requireStatement);
    advise(starting);
    return new Poller(starting);
  }

  private void advise(QueueTable advised) {
    String before = advice;
    advisedAt = System.nanoTime();
    advice =
        advised.definition().selection() != null
            ? null
            : advised
                .selecting(new Inspection(advised.definition(), advised.rows())::missingIndex)
                .orElse(null);
    if (advice != null && !advice.equals(before)) {
      LOG.warning("The queue table %s needs an index: %s".formatted(view().name(), advice));
    }
  }

  private void fail(RuntimeException failure) {
    String cause = ErrorText.summary(failure);
    if (error == null && !stopped && outages.current().isEmpty()) {
      LOG.warning(
          "The queue table %s is not running, and tries again each second. %s"
              .formatted(view().name(), cause));
    }
    error = cause;
  }
}
