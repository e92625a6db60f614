package org.signalbox;

import java.io.Serializable;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** The item that a handler is running. */
public interface CurrentItem {
  /** The same on every attempt, so it can deduplicate effects outside the database. */
  long id();

  String queue();

  /** The number of this attempt, from 1. */
  int attempt();

  Optional<String> group();

  Map<String, Serializable> attributes();

  /** The authenticated user who sent the item or its root. */
  Optional<String> caller();

  /** When the caller stops waiting, if the item is part of a synchronous call. */
  Optional<Instant> deadline();

  /** Whether someone asked to cancel the item. A handler that then throws ends it cancelled. */
  boolean isCancelled();
}
