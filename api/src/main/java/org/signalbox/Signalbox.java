package org.signalbox;

import java.io.Serializable;
import java.sql.Connection;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/**
 * Sends background work. Inject it, or call {@link #get()} from static code.
 *
 * <p>Inside a transaction, work commits or rolls back with that transaction. Outside one, a call
 * returns once the work is durable. Refusals are thrown as {@link RefusedException}.
 */
public interface Signalbox {
  /** The application's Signalbox. */
  static Signalbox get() {
    return SignalboxLookup.find();
  }

  /** Sends input to a named queue, and returns the item's id. */
  default long send(String queue, @Nullable Serializable input) {
    return send(queue, input, SendOptions.DEFAULTS);
  }

  /** Sends input to a named queue. For a repeated key, returns the id of the first item. */
  long send(String queue, @Nullable Serializable input, SendOptions options);

  /** Adds a part to an instance of every join that listens to the event type. Returns its id. */
  default long addPart(
      String eventType, String instance, String component, @Nullable Serializable input) {
    return addPart(eventType, instance, component, input, SendOptions.DEFAULTS);
  }

  /** Adds a part. Parts are applied in the order sent, so a group or a priority has no effect. */
  long addPart(
      String eventType,
      String instance,
      String component,
      @Nullable Serializable input,
      SendOptions options);

  /** Calls a function, and waits for its queues. */
  default Reply call(String function, @Nullable Serializable input, Duration wait) {
    return call(function, input, wait, SendOptions.DEFAULTS);
  }

  /**
   * Calls a function, outside the caller's transaction: a rollback does not undo it.
   *
   * @throws CallFailedException unless every queue is done or the function is {@code partial}
   */
  Reply call(String function, @Nullable Serializable input, Duration wait, SendOptions options);

  /** Makes a durable request of a function, and returns its id. */
  default long request(String function, @Nullable Serializable input) {
    return request(function, input, SendOptions.DEFAULTS);
  }

  long request(String function, @Nullable Serializable input, SendOptions options);

  Request findRequest(long id);

  /** Cancels what has not started, and asks what is running to stop. The agent does not run. */
  Request cancelRequest(long id);

  /** One map for all the handlers on this node. It is not stored. */
  ConcurrentMap<String, Object> shared();

  RuntimeInfo runtime();

  /**
   * Fires a CDI event, qualified with {@link EventKey}. Routers see it last, so an observer that
   * throws vetoes it, and the caller gets that exception.
   */
  void dispatchVetoableEvent(KeyedEvent event, String eventKey);

  /** Releases a router's to-do list now, and returns how many items it held. */
  long processToDoList(String router);

  /** The item that this thread is handling, if any. */
  Optional<CurrentItem> currentItem();

  /**
   * The connection on which this thread is processing a queue table's row. Signalbox commits it
   * when {@code onMessage} returns, and closing it does nothing.
   */
  Connection processConnection();
}
