package org.signalbox.engine.queue;

import java.util.Set;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;

/** Where an item is in its life, and where it may go next. */
public enum Status {
  /** On a scheduled router's to-do list. */
  TODO,
  /** On its queue, perhaps due later or behind others of its group. */
  READY,
  /** Claimed by a node. */
  RUNNING,
  DONE,
  /** Out of attempts, until someone acts. */
  FAILED,
  CANCELLED;

  public Set<Status> next() {
    return switch (this) {
      case TODO -> Set.of(READY, CANCELLED);
      case READY -> Set.of(RUNNING, CANCELLED);
      case RUNNING -> Set.of(DONE, READY, FAILED, CANCELLED);
      case FAILED -> Set.of(READY, CANCELLED);
      case DONE, CANCELLED -> Set.of();
    };
  }

  /** Whether items with this status are in the history. */
  public boolean isFinished() {
    return next().isEmpty();
  }

  /** Returns {@code target}, if the move is legal. */
  public Status moveTo(Status target) {
    if (!next().contains(target)) {
      throw new RefusedException(
          Reason.CONFLICT,
          this == target
              ? "It is %s already".formatted(this)
              : "A %s item cannot become %s".formatted(this, target));
    }
    return target;
  }
}
