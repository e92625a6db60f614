package org.signalbox.engine.worker;

import java.util.ArrayList;
import java.util.List;

/** Claimed items that must run one after another: those of one group, or a single item. */
final class Line {
  private final List<ClaimedItem> items = new ArrayList<>(1);
  private int next;
  private boolean givenUp;

  /** The {@link Recorder} receipt for the last of its items that finished. */
  long lastReceipt;

  void add(ClaimedItem item) {
    items.add(item);
  }

  boolean hasNext() {
    return next < items.size();
  }

  ClaimedItem peek() {
    return items.get(next);
  }

  ClaimedItem take() {
    return items.get(next++);
  }

  boolean isGivenUp() {
    return givenUp;
  }

  /** Ends the line, and returns {@code first} and all that follow it. */
  List<ClaimedItem> giveUpFrom(ClaimedItem first) {
    givenUp = true;
    next = items.size();
    return items.subList(items.indexOf(first), items.size());
  }
}
