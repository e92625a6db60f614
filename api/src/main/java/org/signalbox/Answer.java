package org.signalbox;

import org.jspecify.annotations.Nullable;

/** What one queue of a function has come to. */
public record Answer(String queue, Status status, @Nullable Object result, @Nullable String error) {
  /** Only {@code DONE} has a result. */
  public enum Status {
    WAITING,
    RUNNING,
    DONE,
    FAILED,
    /** The call's wait ended first. */
    TIMED_OUT,
    CANCELLED,
    /** The queue's wait lists had no room. */
    FULL,
    /** All the queue's threads are stalled or disabled. */
    NO_THREAD
  }
}
