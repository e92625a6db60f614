package org.signalbox.engine.admin;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.signalbox.engine.queue.Status;

/** What an operator can do to items. */
public enum Action {
  RETRY,
  CANCEL,
  DELETE,
  MOVE;

  /** The matches whose status allows it. */
  public ItemFilter narrow(ItemFilter filter) {
    return filter.among(statuses());
  }

  /**
   * In portions, work that goes on to run must be freed oldest first, and work that is taken away
   * must go newest first. Otherwise an item could overtake an earlier one of its group.
   */
  boolean goesNewestFirst() {
    return this == CANCEL || this == DELETE;
  }

  Optional<String> refusal(ItemState item) {
    if (!statuses().contains(item.status())) {
      return Optional.of(
          switch (this) {
            case RETRY -> "Only a FAILED item can be retried, and this one is " + item.status();
            case CANCEL -> "A %s item cannot become CANCELLED".formatted(item.status());
            case DELETE -> "A RUNNING item cannot be deleted; cancel it first";
            case MOVE -> "A %s item cannot be moved".formatted(item.status());
          });
    } else if (item.isOver() && this != DELETE) {
      return Optional.of("It is a failed call, which is over: its caller was told");
    } else if (item.isAwaited() && this == DELETE) {
      return Optional.of("A call or request is waiting for it; cancel that instead");
    }
    return Optional.empty();
  }

  private Set<Status> statuses() {
    return switch (this) {
      case RETRY -> Set.of(Status.FAILED);
      case CANCEL -> Set.of(Status.TODO, Status.READY, Status.RUNNING, Status.FAILED);
      case DELETE -> EnumSet.complementOf(EnumSet.of(Status.RUNNING));
      case MOVE -> Set.of(Status.TODO, Status.READY, Status.FAILED);
    };
  }
}
