package org.signalbox.engine.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.StoredQueues;
import org.signalbox.engine.service.Services;

/** Lets an operator change a queue's threads for the whole cluster, and across restarts. */
@ApplicationScoped
public class ThreadCounts {

  @Inject private Queues queues;
  @Inject private StoredQueues stored;
  @Inject private Services services;

  /** With null, the configured number holds again. Returns the number in effect. */
  public int change(String queue, @Nullable Integer threads) {
    QueueSpec before = queues.configured(queue);
    if (threads != null && (threads < 1 || threads > QueueSettings.MOST_THREADS)) {
      throw new RefusedException(
          Reason.MALFORMED,
          "threads must be from 1 to %d, but is %d".formatted(QueueSettings.MOST_THREADS, threads));
    } else if (before.destination().startsWith("directory:")) {
      throw RefusedException.byQueue(
          queue, Reason.CONFLICT, "has one thread, so that no two files get the same name");
    }
    stored.setThreads(queue, threads);
    services.refreshService(Services.WORKERS);
    return queues.configured(queue).settings().threads();
  }
}
