package org.signalbox.benchmark.driver;

import java.util.Random;

/** Text of a given size that starts with the item's number in its round. */
public final class Payloads {
  /** Room for any number and the colon after it. */
  public static final int MIN_BYTES = 11;

  private final String filler;

  public Payloads(int bytes) {
    // Random letters, so that PostgreSQL cannot compress a large payload away.
    filler =
        new Random(1)
            .ints(bytes, 'a', 'z' + 1)
            .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
            .toString();
  }

  public String numbered(int number) {
    String prefix = number + ":";
    return prefix + filler.substring(prefix.length());
  }

  public static int numberOf(String payload) {
    return Integer.parseInt(payload, 0, payload.indexOf(':'), 10);
  }
}
