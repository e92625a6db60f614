package org.signalbox.engine.function;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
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
import org.signalbox.engine.worker.EngineConnection;

/** Makes a function's item for one of its queues. */
@ApplicationScoped
class Shares {
  @Inject private Catalog catalog;
  @Inject private EngineConnection connection;

  /** Refuses if the queue has no thread for it. Stalled threads count only against a call. */
  NewItem prepare(String queue, Envelope envelope, Share share) {
    Destination destination = catalog.destination(NamedQueues.destinationName(queue));
    QueueSettings settings = catalog.queue(queue).orElse(destination.queues().get(0)).settings();
    boolean isCall = share instanceof Share.OfCall;
    if (!settings.supervision().equals(Supervision.NONE)
        && connection.call(open -> FunctionSql.unusableThreads(open, queue, isCall))
            >= settings.threads()) {
      throw RefusedException.byQueue(
          queue, Reason.NO_THREAD, "has no usable thread: all are stalled or disabled");
    }
    return destination.prepare(envelope).selector(share.selector(), Payload.NONE);
  }
}
