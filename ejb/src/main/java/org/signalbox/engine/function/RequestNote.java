package org.signalbox.engine.function;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The selector of a request's own item: its parts' ids, and for a JMS sender where to reply.
 *
 * @param replyTo empty for no reply
 */
record RequestNote(List<Long> parts, String replyTo, String correlation) {
  String selector() {
    return parts.stream().map(String::valueOf).collect(Collectors.joining(","))
        + "\n"
        + replyTo
        + "\n"
        + correlation;
  }

  static RequestNote parse(String selector) {
    String[] lines = selector.split("\n", 3);
    return new RequestNote(
        Arrays.stream(lines[0].split(",")).map(Long::valueOf).toList(), lines[1], lines[2]);
  }
}
