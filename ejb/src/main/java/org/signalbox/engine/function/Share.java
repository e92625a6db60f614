package org.signalbox.engine.function;

import java.util.List;
import org.signalbox.engine.queue.RunningItem;

/** The selector of a function's item on one of its queues. */
sealed interface Share {
  /** Its queue's place in the function, from 0. */
  int index();

  /** {@code depth} counts the calls that wait for it. */
  record OfCall(String call, int index, int depth) implements Share {}

  record OfRequest(long request, int index, int count) implements Share {}

  default String selector() {
    if (this instanceof OfCall share) {
      return "CALL " + share.call() + " " + index() + " " + share.depth();
    }
    OfRequest share = (OfRequest) this;
    return "REQUEST " + share.request() + " " + index() + " " + share.count();
  }

  static Share of(RunningItem item) {
    List<String> words = List.of(item.selector().orElseThrow().split(" "));
    int index = Integer.parseInt(words.get(2));
    int last = Integer.parseInt(words.get(3));
    return words.get(0).equals("CALL")
        ? new OfCall(words.get(1), index, last)
        : new OfRequest(Long.parseLong(words.get(1)), index, last);
  }
}
