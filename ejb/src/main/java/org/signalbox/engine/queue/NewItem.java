package org.signalbox.engine.queue;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.SendOptions;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.payload.Payload;

/** An item that is valid and not yet stored. One made inside a handler is that item's child. */
public final class NewItem {
  /** Only for the calls that a handler makes, which may use the slot that it lends. */
  public static final int NESTED_PRIORITY = 0;

  public static final int LAST_PRIORITY = 999;
  private static final long ROW_BYTES = 200;
  private static final int DEFAULT_PRIORITY = 5;
  private static final Instant LATEST_START = Instant.parse("9999-12-31T00:00:00Z");

  final QueueSpec queue;
  final Payload input;
  final SendOptions options;
  final @Nullable String attributes;
  final @Nullable String caller;
  @Nullable Long parentId;
  @Nullable Long rootId;
  int priority;
  @Nullable Instant deadline;
  Status status = Status.READY;
  Payload args = Payload.NONE;
  @Nullable String selector;
  @Nullable String error;
  @Nullable LongConsumer check;
  List<NewItem> children = List.of();
  private @Nullable BiConsumer<Long, List<Long>> naming;
  private boolean isChild;

  public NewItem(QueueSpec queue, Envelope envelope) {
    Optional<RunningItem> parent = HandlerContext.current();
    this.queue = queue;
    this.input = envelope.input();
    this.options = validated(envelope.options());
    this.attributes = options.attributes().isEmpty() ? null : JsonText.write(options.attributes());
    this.priority = Objects.requireNonNullElse(options.priority(), DEFAULT_PRIORITY);
    this.caller = parent.flatMap(RunningItem::caller).orElse(envelope.caller());
    this.parentId = parent.map(RunningItem::id).orElse(null);
    this.rootId = parent.map(RunningItem::rootId).orElse(null);
  }

  /**
   * Adds items that are stored with it, unless its key is a repeat. Just before that, {@code
   * naming} gets its id and theirs, and may set selectors.
   */
  public NewItem withChildren(List<NewItem> children, BiConsumer<Long, List<Long>> naming) {
    this.children = children;
    this.naming = naming;
    children.forEach(child -> child.isChild = true);
    return this;
  }

  /** Makes it part of a synchronous call: it gets one attempt, and fails into the history. */
  public NewItem awaitedUntil(Instant deadline) {
    this.deadline = deadline;
    if (parentId != null) {
      priority = NESTED_PRIORITY;
      check = null; // Its caller holds a thread, so it must not wait for room behind others.
    }
    return this;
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
   * Adds a step to the transaction that stores the item, which gets its id and can refuse it by
   * throwing. It does not run for a repeated key.
   */
  public NewItem checkedBy(LongConsumer check) {
    this.check = this.check == null ? check : this.check.andThen(check);
    return this;
  }

  public boolean isChecked() {
    return check != null || (!children.isEmpty() && children.stream().anyMatch(NewItem::isChecked));
  }

  /** The items, each followed by its children. */
  static List<NewItem> rowsOf(List<NewItem> items) {
    List<NewItem> rows = new ArrayList<>(items.size());
    for (NewItem item : items) {
      rows.add(item);
      rows.addAll(item.children);
    }
    return rows;
  }

  boolean isChild() {
    return isChild;
  }

  /** Takes its own id, and those of its children. */
  void name(long id, List<Long> childIds) {
    for (NewItem child : children) {
      child.parentId = id;
      child.rootId = rootId == null ? id : rootId;
    }
    Objects.requireNonNull(naming).accept(id, childIds);
  }

  /** Roughly what it takes in a statement, with its children. */
  public long bytes() {
    long own =
        ROW_BYTES
            + input.bytes().length
            + args.bytes().length
            + (attributes == null ? 0 : attributes.length());
    return children.isEmpty() ? own : own + children.stream().mapToLong(NewItem::bytes).sum();
  }

  private static SendOptions validated(SendOptions options) {
    Optional.ofNullable(options.key()).ifPresent(key -> Limits.requireName("key", key));
    Optional.ofNullable(options.group()).ifPresent(group -> Limits.requireName("group", group));
    Integer priority = options.priority();
    if (priority != null && (priority < 1 || priority > LAST_PRIORITY)) {
      throw new RefusedException(
          Reason.MALFORMED,
          "priority must be from 1 to %d, but is %d".formatted(LAST_PRIORITY, priority));
    }
    Instant runAt = options.runAt();
    if (runAt != null && runAt.isAfter(LATEST_START)) {
      throw new RefusedException(
          Reason.MALFORMED, "runAt must be before %s, but is %s".formatted(LATEST_START, runAt));
    }
    return runAt != null && runAt.isBefore(Instant.EPOCH) ? options.withRunAt(null) : options;
  }
}
