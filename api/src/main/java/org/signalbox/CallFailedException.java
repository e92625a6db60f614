package org.signalbox;

import jakarta.ejb.ApplicationException;

/** A synchronous call did not get all its answers. The message names the queue and the cause. */
@ApplicationException(rollback = true)
public final class CallFailedException extends RuntimeException {
  private final Answer.Status status;
  private final transient Reply reply;

  public CallFailedException(String message, Answer.Status status, Reply reply) {
    super(message);
    this.status = status;
    this.reply = reply;
  }

  /** {@code FAILED}, {@code TIMED_OUT} or {@code CANCELLED}. */
  public Answer.Status status() {
    return status;
  }

  /** With the results of the queues that had finished. */
  public Reply reply() {
    return reply;
  }
}
