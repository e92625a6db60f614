package org.signalbox;

import jakarta.ejb.ApplicationException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Signalbox did not do what was asked. The message names the cause. */
@ApplicationException(rollback = true)
public final class RefusedException extends RuntimeException {
  /** The kind of refusal. */
  public enum Reason {
    /** The input cannot be understood. */
    MALFORMED,
    /** The input is past a documented limit. */
    TOO_LARGE,
    /** Nothing has that name or id. */
    UNKNOWN,
    /** No router takes the event, or an observer vetoed it. */
    NOT_ROUTED,
    /** The item's status does not allow the action. */
    CONFLICT,
    /** The database is away or the node is not running. Send again, with the same key. */
    UNAVAILABLE,
    /** A queue's wait lists have no room. */
    FULL,
    /** All of a queue's threads are stalled or disabled. */
    NO_THREAD;

    /** Whether the same request may be accepted later. */
    public boolean isTemporary() {
      return this == UNAVAILABLE || this == FULL || this == NO_THREAD;
    }
  }

  private final Reason reason;
  private final @Nullable String queue;

  public RefusedException(Reason reason, String message) {
    this(reason, message, null);
  }

  public RefusedException(Reason reason, String message, @Nullable Throwable cause) {
    this(reason, message, cause, null);
  }

  private RefusedException(
      Reason reason, String message, @Nullable Throwable cause, @Nullable String queue) {
    super(message, cause);
    this.reason = reason;
    this.queue = queue;
  }

  /** A refusal by one queue, whose message starts with the queue's name. */
  public static RefusedException byQueue(String queue, Reason reason, String problem) {
    return new RefusedException(reason, "Queue " + queue + " " + problem, null, queue);
  }

  /** The queue that is full or has no thread. */
  public Optional<String> queue() {
    return Optional.ofNullable(queue);
  }

  public Reason reason() {
    return reason;
  }
}
