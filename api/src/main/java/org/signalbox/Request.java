package org.signalbox;

/**
 * An asynchronous request, as it stands.
 *
 * @param id what {@code request} returned
 * @param function the name of the function
 * @param status how far it is
 * @param reply the answers so far
 */
public record Request(long id, String function, Status status, Reply reply) {
  /** How far a request is. */
  public enum Status {
    /** Some queue has yet to finish. */
    RUNNING,
    /** The item of a queue has failed for good, or was cancelled. */
    STALLED,
    /** Every queue has answered. */
    DONE,
    /** It was cancelled, and its output agent does not run. */
    CANCELLED
  }
}
