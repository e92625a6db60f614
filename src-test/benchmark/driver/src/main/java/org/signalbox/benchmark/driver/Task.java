package org.signalbox.benchmark.driver;

/** What a handler does. Each side has one queue for each task, named after it. */
public enum Task {
  NOTHING,
  /** Inserts a row; atomically with its completion, on a side that records completions. */
  INSERT,
  /** The same, but many handlers may share a transaction. */
  INSERT_BATCHED
}
