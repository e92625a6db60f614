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

  public SendOptions {
    attributes = Map.copyOf(attributes);
  }

  public SendOptions withKey(@Nullable String key) {
    return new SendOptions(key, group, priority, runAt, attributes);
  }

  public SendOptions withGroup(@Nullable String group) {
    return new SendOptions(key, group, priority, runAt, attributes);
  }

  public SendOptions withPriority(@Nullable Integer priority) {
    return new SendOptions(key, group, priority, runAt, attributes);
  }

  public SendOptions withRunAt(@Nullable Instant runAt) {
    return new SendOptions(key, group, priority, runAt, attributes);
  }

  public SendOptions withAttribute(String name, Serializable value) {
    return withAttributes(Map.of(name, value));
  }

  /** Adds attributes to those that are there. */
  public SendOptions withAttributes(Map<String, ? extends Serializable> added) {
    Map<String, Serializable> more = new HashMap<>(attributes);
    more.putAll(added);
    return new SendOptions(key, group, priority, runAt, more);
  }
}
