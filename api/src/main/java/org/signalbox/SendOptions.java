package org.signalbox;

import java.io.Serializable;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How an item is to be queued. Start from {@link #DEFAULTS}.
 *
 * @param key an idempotency key: sending it to the same destination again makes no second item
 * @param group items of one group run one at a time, in order
 * @param priority from 1, which runs first, to 999. The default is 5, or 1 on a queue with wait
 *     lists.
 * @param runAt the earliest start, by the database's clock
 * @param attributes values beside the input, stored as JSON
 */
public record SendOptions(
    @Nullable String key,
    @Nullable String group,
    @Nullable Integer priority,
    @Nullable Instant runAt,
    Map<String, Serializable> attributes) {

  /** No key, group, priority or attributes; due now. */
  public static final SendOptions DEFAULTS = new SendOptions(null, null, null, null, Map.of());

  /**
   * Keeps a copy of the attributes.
   *
   * @param key the idempotency key, or null
   * @param group the group, or null
   * @param priority the priority, or null
   * @param runAt the earliest start, or null
   * @param attributes the attributes
   */
  public SendOptions {
    attributes = Map.copyOf(attributes);
  }

  /**
   * {@return a copy with another key}
   *
   * @param key the idempotency key, or null for none
   */
  public SendOptions withKey(@Nullable String key) {
    return new SendOptions(key, group, priority, runAt, attributes);
  }

  /**
   * {@return a copy with another group}
   *
   * @param group the group, or null for none
   */
  public SendOptions withGroup(@Nullable String group) {
    return new SendOptions(key, group, priority, runAt, attributes);
  }

  /**
   * {@return a copy with another priority}
   *
   * @param priority from 1 to 999, or null for the default
   */
  public SendOptions withPriority(@Nullable Integer priority) {
    return new SendOptions(key, group, priority, runAt, attributes);
  }

  /**
   * {@return a copy with another earliest start}
   *
   * @param runAt a time by the database's clock, or null for now
   */
  public SendOptions withRunAt(@Nullable Instant runAt) {
    return new SendOptions(key, group, priority, runAt, attributes);
  }

  /**
   * {@return a copy with one more attribute}
   *
   * @param name its name
   * @param value its value
   */
  public SendOptions withAttribute(String name, Serializable value) {
    return withAttributes(Map.of(name, value));
  }

  /**
   * {@return a copy with more attributes}
   *
   * @param added they replace those of the same names
   */
  public SendOptions withAttributes(Map<String, ? extends Serializable> added) {
    Map<String, Serializable> more = new HashMap<>(attributes);
    more.putAll(added);
    return new SendOptions(key, group, priority, runAt, more);
  }
}
