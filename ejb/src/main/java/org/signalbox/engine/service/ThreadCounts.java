package org.signalbox.engine.service;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.Refusals;
import org.signalbox.engine.queue.StoredQueues;

/** Lets an operator change a queue's threads for the whole cluster, and across restarts. */
@ApplicationScoped
public class ThreadCounts {
  /** The service that runs items. Refreshing it reads the stored numbers again. */
  public static final String WORKERS = "signalbox.workers";

  @Inject private Catalog catalog;
  @Inject private StoredQueues stored;
  @Inject private Services services;

  /** With null, the configured number holds again. Returns the number in effect. */
  public int change(String queue, @Nullable Integer threads) {
    QueueSpec before = named(queue);
    if (threads != null && (threads < 1 || threads > QueueSettings.MOST_THREADS)) {
      throw new RefusedException(
          Reason.MALFORMED,
          "threads must be from 1 to %d, but is %d".formatted(QueueSettings.MOST_THREADS, threads));
    } else if (before.destination().startsWith("directory:")) {
      throw RefusedException.byQueue(
          queue, Reason.CONFLICT, "has one thread, so that no two files get the same name");
    }
    stored.setThreads(queue, threads);
    services.refreshService(WORKERS);
    return named(queue).settings().threads();
  }

  private QueueSpec named(String queue) {
    return catalog
        .queue(queue)
        .orElseThrow(
            () ->
                Refusals.unknown(
                    "queue", queue, catalog.queues().stream().map(QueueSpec::name).toList()));
  }
}
