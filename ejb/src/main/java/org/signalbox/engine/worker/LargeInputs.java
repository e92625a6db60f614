package org.signalbox.engine.worker;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.application.PassingFailure;
import org.signalbox.engine.database.SqlWork;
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
  Payload read(ClaimedItem item, SqlWork<Payload> fetch) {
    if (share == null && !item.isNestedCall() && item.bytes() > MemoryBudget.SMALL_BYTES) {
      share =
          BUDGET
              .take(item.bytes(), PATIENCE)
              .orElseThrow(
                  () ->
                      new PassingFailure(
                          "The node has no memory for another large input yet", null));
    }
    return reserved.call(fetch);
  }

  @Override
  public void close() {
    if (share != null) {
      share.close();
    }
  }
}
