package org.signalbox;

import org.jspecify.annotations.Nullable;

/**
 * What one queue of a function has come to.
 *
 * @param queue the name of the queue
 * @param status how far its item is
 * @param result what its handler returned, once it is {@code DONE}
 * @param error the cause, if it failed
 */
public record Answer(String queue, Status status, @Nullable Object result, @Nullable String error) {
  /** How far the item of a queue is. */
  public enum Status {
    /** It has not started. */
    WAITING,
    /** Its handler is running. */
    RUNNING,
    /** Its handler returned. Only this status has a result. */
    DONE,
    /** Its handler threw, and is not tried again. */
    FAILED,
    /** The call's wait ended first. */
    TIMED_OUT,
    /** It was cancelled, alone or with its call or request. */
    CANCELLED,
    /** The queue's wait lists had no room. */
    FULL,
    /** All the queue's threads are stalled or disabled. */
    NO_THREAD
  }
}
