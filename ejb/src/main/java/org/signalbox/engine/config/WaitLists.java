package org.signalbox.engine.config;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A queue's priorities.
 *
 * @param size how many items may wait at each priority; null for any number
 */
public record WaitLists(int count, @Nullable Integer size) {
  static Optional<WaitLists> read(Section queue) {
    Optional<Integer> count = queue.find("waitLists", Values.count(999));
    Optional<Integer> size = queue.find("waitListSize", Values.count(100_000));
    return count.isEmpty() && size.isEmpty()
        ? Optional.empty()
        : Optional.of(new WaitLists(count.orElse(1), size.orElse(null)));
  }
}
