package org.signalbox;

import jakarta.ejb.ApplicationException;

/** A synchronous call did not get all its answers. The message names the queue and the cause. */
@ApplicationException(rollback = true)
public final class CallFailedException extends RuntimeException {
  /** How the call ended. */
  private final Answer.Status status;

  private final transient Reply reply;

  /**
   * Describes a failed call.
   *
   * @param message the queue and the cause
   * @param status how the call ended
   * @param reply the answers so far
   */
  public CallFailedException(String message, Answer.Status status, Reply reply) {
    super(message);
    this.status = status;
    this.reply = reply;
  }

  /** {@return {@code FAILED}, {@code TIMED_OUT} or {@code CANCELLED}} */
  public Answer.Status status() {
    return status;
  }

  /** {@return the answers, with the results of the queues that had finished} */
  public Reply reply() {
    return reply;
  }
}
