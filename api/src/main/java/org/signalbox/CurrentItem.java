package org.signalbox;

import java.io.Serializable;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** The item that a handler is running. */
public interface CurrentItem {
  /**
   * {@return the item's id} It is the same on every attempt, so it can deduplicate effects outside
   * the database.
   */
  long id();

  /** {@return the name of its queue} */
  String queue();

  /** {@return the number of this attempt, from 1} */
  int attempt();

  /** {@return the group in which it runs in order, if any} */
  Optional<String> group();

  /** {@return the values beside its input} */
  Map<String, Serializable> attributes();

  /** {@return the authenticated user who sent the item or its root} */
  Optional<String> caller();

  /** {@return when the caller stops waiting, if the item is part of a synchronous call} */
  Optional<Instant> deadline();

  /**
   * {@return whether someone asked to cancel the item} A handler that then throws ends it
   * cancelled.
   */
  boolean isCancelled();
}
