package org.signalbox.engine.queue;

import java.util.ArrayList;
import java.util.List;

/** Stores any number of items in few statements, while holding only some of them in memory. */
public final class BulkIntake {
  private static final int MOST_ITEMS = 1_000;
  private static final long MOST_BYTES = 8 << 20;

  private final Intake intake;
  private final List<NewItem> held = new ArrayList<>();
  private long bytes;

  public BulkIntake(Intake intake) {
    this.intake = intake;
  }

  public void add(NewItem item) {
    held.add(item);
    bytes += item.input.bytes().length;
    if (held.size() >= MOST_ITEMS || bytes >= MOST_BYTES) {
      flush();
    }
  }

  public void flush() {
    if (!held.isEmpty()) {
      intake.accept(held);
      held.clear();
      bytes = 0;
    }
  }
}
