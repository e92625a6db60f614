package org.signalbox.benchmark.runner;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.signalbox.benchmark.driver.Payloads;

/** A column of the wide benchmark. */
record Shape(int payloadBytes, int queues, int nodes) {
  static final List<Shape> USUAL =
      List.of(
          new Shape(100, 1, 1),
          new Shape(10_000, 1, 1),
          new Shape(1_000_000, 1, 1),
          new Shape(100, 1, 2),
          new Shape(100, 200, 1));

  /** Reads {@code BYTES/QUEUES/NODES}. */
  static Shape parse(String text) {
    int[] numbers = Stream.of(text.split("/", -1)).mapToInt(Integer::parseInt).toArray();
    if (numbers.length != 3
        || numbers[0] < Payloads.MIN_BYTES
        || numbers[1] < 1
        || numbers[2] < 1) {
      throw new IllegalArgumentException(
          "expected BYTES/QUEUES/NODES, at least %d/1/1".formatted(Payloads.MIN_BYTES));
    }
    return new Shape(numbers[0], numbers[1], numbers[2]);
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%,d bytes", payloadBytes)
        + (queues > 1 ? ", " + queues + " queues" : "")
        + (nodes > 1 ? ", " + nodes + " nodes" : "");
  }
}
