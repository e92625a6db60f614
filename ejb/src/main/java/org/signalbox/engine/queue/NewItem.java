package org.signalbox.engine.queue;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.SendOptions;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.payload.Payload;

/** An item that is valid and not yet stored. One made inside a handler is that item's child. */
public final class NewItem {
  private static final int LAST_PRIORITY = 999;
  private static final Instant LATEST_START = Instant.parse("9999-12-31T00:00:00Z");

  final QueueSpec queue;
  final Payload input;
  final SendOptions options;
  final @Nullable String attributes;
  final @Nullable String caller;
  final @Nullable Long parentId;
  final @Nullable Long rootId;
  Status status = Status.READY;
  Payload args = Payload.NONE;
  @Nullable String selector;
  @Nullable String error;
  @Nullable Runnable check;

  public NewItem(QueueSpec queue, Envelope envelope) {
    Optional<RunningItem> parent = HandlerContext.current();
    this.queue = queue;
    this.input = envelope.input();
    this.options = validated(envelope.options());
    this.attributes = options.attributes().isEmpty() ? null : JsonText.write(options.attributes());
    this.caller = parent.flatMap(RunningItem::caller).orElse(envelope.caller());
    this.parentId = parent.map(RunningItem::id).orElse(null);
    this.rootId = parent.map(RunningItem::rootId).orElse(null);
  }

  /** Parks the item on its destination's to-do list. */
  public NewItem toDo() {
    status = Status.TODO;
    return this;
  }

  /** Stores the item as failed, for work that cannot run but must not be lost. */
  public NewItem failed(String cause) {
    status = Status.FAILED;
    error = ErrorText.clean(cause);
    return this;
  }

  /** Sets text that only the queue's handler understands, and the handler's second argument. */
  public NewItem selector(String selector, Payload args) {
    this.selector = selector;
    this.args = args;
    return this;
  }

  /**
   * Adds a step to the transaction that stores the item, which can refuse it by throwing. It does
   * not run for a repeated key.
   */
  public NewItem checkedBy(Runnable check) {
    this.check = check;
    return this;
  }

  public boolean isChecked() {
    return check != null;
  }

  private static SendOptions validated(SendOptions options) {
    Optional.ofNullable(options.key()).ifPresent(key -> Limits.requireName("key", key));
    Optional.ofNullable(options.group()).ifPresent(group -> Limits.requireName("group", group));
    if (options.priority() < 1 || options.priority() > LAST_PRIORITY) {
      throw new RefusedException(
          Reason.MALFORMED,
          "priority must be from 1 to %d, but is %d".formatted(LAST_PRIORITY, options.priority()));
    }
    Instant runAt = options.runAt();
    if (runAt != null && runAt.isAfter(LATEST_START)) {
      throw new RefusedException(
          Reason.MALFORMED, "runAt must be before %s, but is %s".formatted(LATEST_START, runAt));
    }
    return runAt != null && runAt.isBefore(Instant.EPOCH) ? options.withRunAt(null) : options;
  }
}
