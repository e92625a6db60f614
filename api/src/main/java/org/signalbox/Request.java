package org.signalbox;

/** An asynchronous request, as it stands. */
public record Request(long id, String function, Status status, Reply reply) {
  /** A request is {@code STALLED} while one of its queues has failed for good or was cancelled. */
  public enum Status {
    RUNNING,
    STALLED,
    DONE,
    CANCELLED
  }
}
