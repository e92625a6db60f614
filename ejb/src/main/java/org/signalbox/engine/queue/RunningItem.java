package org.signalbox.engine.queue;

import java.time.Instant;
import java.util.Optional;
import org.signalbox.CurrentItem;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.payload.Payload;

/** The item that a handler is running, as the engine sees it. */
public interface RunningItem extends CurrentItem {
  /** The error of a call's item that was not started, because nobody waits for it any more. */
  String PAST_DEADLINE = "The deadline of its call had passed";

  /** The first item of the chain that led to this one. */
  long rootId();

  /** When it was sent, by the database's clock. */
  Instant createdAt();

  /**
   * Names the item outside the database, where the ids of an earlier database may still be known.
   */
  default String token() {
    return id() + "-" + createdAt().toEpochMilli();
  }

  /** Lets the handler's slot run nested calls, until the returned action takes it back. */
  Runnable lendSlot();

  /**
   * Runs a statement as the transaction commits, after JPA has flushed. It must be using the pool.
   */
  void completeWith(Sql statement);

  /** Keeps a new item to store with this one's completion. False if it must be stored now. */
  boolean sendWithCompletion(NewItem item);

  /**
   * Returns once what the queue's earlier items kept in that way is stored, so that order holds.
   */
  void awaitEarlierSends();

  /** The number that the item's row carries for as long as this attempt owns it. */
  long claim();

  /** Whether it was ever taken from a node that seemed dead, and may yet be running it. */
  boolean wasRescued();

  Payload input();

  Payload args();

  /** What its destination noted for the handler when it prepared the item. */
  Optional<String> selector();
}
