package org.signalbox.engine.worker;

import java.util.List;
import org.signalbox.engine.application.PassingFailure;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.config.Supervision;
import org.signalbox.engine.database.DatabaseException;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.ErrorText;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;

/** How a claim on an item ended. */
sealed interface Outcome {
  QueueSpec queue();

  ClaimedItem item();

  /** Whether recording it can give its queue something to claim. */
  default boolean mayFreeWork() {
    return item().group() != null || !(this instanceof Done || this instanceof Committed);
  }

  /** The new items that are stored with it. */
  default List<NewItem> sends() {
    return List.of();
  }

  record Done(QueueSpec queue, ClaimedItem item, Payload result, List<NewItem> sends)
      implements Outcome {
    long bytes() {
      return result.bytes().length + sends.stream().mapToLong(NewItem::bytes).sum();
    }
  }

  /** Its completion is durable, and it has only to be moved to the history. */
  record Committed(QueueSpec queue, ClaimedItem item) implements Outcome {}

  /** The item goes back as it came. */
  record Unstarted(QueueSpec queue, ClaimedItem item) implements Outcome {}

  /** The attempt that began at the {@link System#nanoTime()} {@code startedAt} was rolled back. */
  record Threw(
      QueueSpec queue,
      ClaimedItem item,
      long startedAt,
      String error,
      String stackTrace,
      boolean ownFault,
      boolean passing)
      implements Outcome {

    Threw(QueueSpec queue, ClaimedItem item, long startedAt, Throwable cause) {
      this(
          queue,
          item,
          startedAt,
          ErrorText.summary(cause),
          ErrorText.stackTrace(cause),
          cause instanceof PermanentFailure,
          cause instanceof PassingFailure || DatabaseException.isDiskFull(cause));
    }

    boolean mayRetry() {
      return !ownFault && !item.isCall() && !disablesThread();
    }

    /** Input that does not fit is the sender's fault, and must not stop the queue. */
    boolean disablesThread() {
      return !ownFault
          && !passing
          && queue.settings().supervision().onError() == Supervision.OnError.DISABLE;
    }
  }
}
