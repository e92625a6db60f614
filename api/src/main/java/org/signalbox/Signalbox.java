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
  /** {@return the application's Signalbox} */
  static Signalbox get() {
    return SignalboxLookup.find();
  }

  /**
   * Sends input to a named queue.
   *
   * @param queue its name
   * @param input what its handler gets
   * @return the item's id
   */
  default long send(String queue, @Nullable Serializable input) {
    return send(queue, input, SendOptions.DEFAULTS);
  }

  /**
   * Sends input to a named queue, with options.
   *
   * @param queue its name
   * @param input what its handler gets
   * @param options how it is queued
   * @return the item's id, or for a repeated key that of the first item
   */
  long send(String queue, @Nullable Serializable input, SendOptions options);

  /**
   * Adds a part to an instance of every join that listens to the event type.
   *
   * @param eventType the event type, which by default is a join's name
   * @param instance what the parts have in common, such as an order number
   * @param component the name of this part
   * @param input its content
   * @return the id of the part's item
   */
  default long addPart(
      String eventType, String instance, String component, @Nullable Serializable input) {
    return addPart(eventType, instance, component, input, SendOptions.DEFAULTS);
  }

  /**
   * Adds a part, with options.
   *
   * @param eventType the event type, which by default is a join's name
   * @param instance what the parts have in common, such as an order number
   * @param component the name of this part
   * @param input its content
   * @param options parts are applied in the order sent, so a group or a priority has no effect
   * @return the id of the part's item
   */
  long addPart(
      String eventType,
      String instance,
      String component,
      @Nullable Serializable input,
      SendOptions options);

  /**
   * Calls a function, outside the caller's transaction: a rollback does not undo it.
   *
   * @param function its name
   * @param input what each of its queues gets
   * @param wait how long to wait, at most an hour
   * @return the answers
   * @throws CallFailedException unless every queue is done or the function is {@code partial}
   */
  default Reply call(String function, @Nullable Serializable input, Duration wait) {
    return call(function, input, wait, SendOptions.DEFAULTS);
  }

  /**
   * Calls a function, with options.
   *
   * @param function its name
   * @param input what each of its queues gets
   * @param wait how long to wait, at most an hour
   * @param options the group, priority and attributes of its items
   * @return the answers
   * @throws CallFailedException unless every queue is done or the function is {@code partial}
   */
  Reply call(String function, @Nullable Serializable input, Duration wait, SendOptions options);

  /**
   * Makes a durable request of a function.
   *
   * @param function its name
   * @param input what each of its queues gets
   * @return the request's id
   */
  default long request(String function, @Nullable Serializable input) {
    return request(function, input, SendOptions.DEFAULTS);
  }

  /**
   * Makes a durable request of a function, with options.
   *
   * @param function its name
   * @param input what each of its queues gets
   * @param options how it is queued
   * @return the request's id
   */
  long request(String function, @Nullable Serializable input, SendOptions options);

  /**
   * {@return a request as it stands}
   *
   * @param id its id
   */
  Request findRequest(long id);

  /**
   * Cancels what has not started, and asks what is running to stop. The agent does not run.
   *
   * @param id the id of the request
   * @return the request as it then stands
   */
  Request cancelRequest(long id);

  /** {@return one map for all the handlers on this node} It is not stored. */
  ConcurrentMap<String, Object> shared();

  /** {@return this node's state and statistics} */
  RuntimeInfo runtime();

  /**
   * Fires a CDI event. Routers see it last, so an observer that throws vetoes it, and the caller
   * gets that exception.
   *
   * @param event the event
   * @param eventKey the value of its {@link EventKey} qualifier
   */
  void dispatchVetoableEvent(KeyedEvent event, String eventKey);

  /**
   * Releases a router's to-do list now.
   *
   * @param router its name
   * @return how many items the list held
   */
  long processToDoList(String router);

  /** {@return the item that this thread is handling, if any} */
  Optional<CurrentItem> currentItem();

  /**
   * {@return the connection on which this thread is processing a queue table's row} Signalbox
   * commits it when {@code onMessage} returns, and closing it does nothing.
   *
   * @throws IllegalStateException if this thread is not processing a row
   */
  Connection processConnection();
}
