package org.signalbox.engine.config;

import java.time.Duration;
import java.util.List;

/** Reads a queue table's settings, under the names that USoft gives them. */
final class TableSettingsReader extends SettingsReader {
  private static final int SHARED_ROWS = 100;

  private final Keys keys;
  private final boolean onlyOwnDatabase;

  TableSettingsReader(Keys keys, Section table, boolean grouped, boolean onlyOwnDatabase) {
    super(table, new Defaults("1", "1", String.valueOf(grouped)));
    this.keys = keys;
    this.onlyOwnDatabase = onlyOwnDatabase;
  }

  static List<String> spellings(Section table, String property) {
    return List.of(
        table.key(property), table.name() + "." + property, table.name() + "#" + property);
  }

  @Override
  int threads() {
    return keys.get(spellings(queue, "ParallelTasks"), defaults.threads(), THREADS);
  }

  @Override
  int attempts() {
    return keys.get(spellings(queue, "RetryCount"), "3", ATTEMPTS);
  }

  @Override
  Duration retryDelay() {
    return keys.get(spellings(queue, "RetryInterval"), "1000", Values.duration("0s", "ms"));
  }

  /** Rows share commits unasked only if a rollback undoes all, and no other task can deadlock. */
  @Override
  int defaultBatch() {
    return onlyOwnDatabase && threads() == 1 && !queue.has("rate") ? SHARED_ROWS : 1;
  }
}
