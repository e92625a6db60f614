package org.signalbox.engine.function;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.config.Supervision;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.NamedQueues;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.worker.EngineConnection;

/**
 * Makes a function's item for one of its queues. It is refused if the queue has no thread for it.
 */
@ApplicationScoped
class Shares {
  @Inject private Catalog catalog;
  @Inject private EngineConnection connection;

  NewItem ofCall(String queue, Envelope envelope, Share.OfCall share) {
    Destination destination = catalog.destination(NamedQueues.destinationName(queue));
    threadsIfSupervised(queue).ifPresent(threads -> requireThread(queue, threads, true));
    return destination.prepare(envelope).selector(share.selector(), Payload.NONE);
  }

  /** Without its selector, which names the request. A repeated key is never refused. */
  NewItem ofRequest(String queue, Envelope envelope) {
    NewItem item = catalog.destination(NamedQueues.destinationName(queue)).prepare(envelope);
    threadsIfSupervised(queue)
        .ifPresent(threads -> item.checkedBy(id -> requireThread(queue, threads, false)));
    return item;
  }

  private Optional<Integer> threadsIfSupervised(String queue) {
    return catalog
        .queue(queue)
        .map(QueueSpec::settings)
        .filter(settings -> !settings.supervision().equals(Supervision.NONE))
        .map(QueueSettings::threads);
  }

  private void requireThread(String queue, int threads, boolean countStalled) {
    if (connection.call(open -> FunctionSql.unusableThreads(open, queue, countStalled))
        >= threads) {
      throw RefusedException.byQueue(
          queue, Reason.NO_THREAD, "has no usable thread: all are stalled or disabled");
    }
  }
}
