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

    /** {@return whether the same request may be accepted later} */
    public boolean isTemporary() {
      return this == UNAVAILABLE || this == FULL || this == NO_THREAD;
    }
  }

  /** The kind of refusal. */
  private final Reason reason;

  /** The queue that refused, if it was one. */
  private final @Nullable String queue;

  /**
   * Describes a refusal.
   *
   * @param reason the kind of refusal
   * @param message the cause, for a person
   */
  public RefusedException(Reason reason, String message) {
    this(reason, message, null);
  }

  /**
   * Describes a refusal that a failure led to.
   *
   * @param reason the kind of refusal
   * @param message the cause, for a person
   * @param cause the failure
   */
  public RefusedException(Reason reason, String message, @Nullable Throwable cause) {
    this(reason, message, cause, null);
  }

  private RefusedException(
      Reason reason, String message, @Nullable Throwable cause, @Nullable String queue) {
    super(message, cause);
    this.reason = reason;
    this.queue = queue;
  }

  /**
   * Describes a refusal by one queue.
   *
   * @param queue its name, with which the message starts
   * @param reason the kind of refusal
   * @param problem the rest of the message
   * @return the refusal
   */
  public static RefusedException byQueue(String queue, Reason reason, String problem) {
    return new RefusedException(reason, "Queue " + queue + " " + problem, null, queue);
  }

  /** {@return the queue that is full or has no thread} */
  public Optional<String> queue() {
    return Optional.ofNullable(queue);
  }

  /** {@return the kind of refusal} */
  public Reason reason() {
    return reason;
  }
}
