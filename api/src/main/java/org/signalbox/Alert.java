package org.signalbox;

/**
 * A CDI event about something that may need a person. A node raises at most one of each kind and
 * queue in ten seconds.
 *
 * @param kind what happened
 * @param queue empty for {@code IDLE}
 * @param itemId the latest item concerned, or 0
 * @param message the cause, in one line
 * @param count how many occurrences this one stands for
 */
public record Alert(Kind kind, String queue, long itemId, String message, int count) {
  /** What happened. */
  public enum Kind {
    /** An item is out of attempts. */
    FAILED,
    /** A handler is past its queue's {@code timeout}. */
    STALLED,
    /** A thread was disabled. The message says how many are left. */
    DISABLED,
    /** No function has been called for {@code signalbox.idleAfter}. */
    IDLE
  }
}
