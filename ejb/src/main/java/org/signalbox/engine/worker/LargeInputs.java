package org.signalbox.engine.worker;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.application.PassingFailure;
import org.signalbox.engine.payload.MemoryBudget;
import org.signalbox.engine.payload.Payload;

/** Fetches the inputs that one attempt's claim left behind, as memory allows. */
final class LargeInputs implements AutoCloseable {
  private static final MemoryBudget BUDGET = new MemoryBudget(4);
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final EngineConnection reserved;
  private MemoryBudget.@Nullable Share share;

  LargeInputs(EngineConnection reserved) {
    this.reserved = reserved;
  }

  /** An attempt waits only once, and a nested call never, or either could be waiting for itself. */
  Payload read(ClaimedItem item, String column) {
    int allowed =
        share != null || item.isNestedCall() ? Integer.MAX_VALUE : MemoryBudget.SMALL_BYTES;
    RunningSql.Stored stored =
        reserved.call(open -> RunningSql.payload(open, item, column, allowed));
    return stored
        .payload()
        .orElseGet(
            () -> {
              share =
                  BUDGET
                      .take(stored.bytes(), PATIENCE)
                      .orElseThrow(
                          () ->
                              new PassingFailure(
                                  "The node has no memory for another large input yet", null));
              return read(item, column);
            });
  }

  @Override
  public void close() {
    if (share != null) {
      share.close();
    }
  }
}
