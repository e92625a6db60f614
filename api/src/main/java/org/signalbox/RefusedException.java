package org.signalbox;

import jakarta.ejb.ApplicationException;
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
    /** No queue, router or item has that name or id. */
    UNKNOWN,
    /** No router takes the event, or an observer vetoed it. */
    NOT_ROUTED,
    /** The item's status does not allow the action. */
    CONFLICT,
    /** The database is away or the node is not running. Send again, with the same key. */
    UNAVAILABLE
  }

  private final Reason reason;

  public RefusedException(Reason reason, String message) {
    this(reason, message, null);
  }

  public RefusedException(Reason reason, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.reason = reason;
  }

  public Reason reason() {
    return reason;
  }
}
