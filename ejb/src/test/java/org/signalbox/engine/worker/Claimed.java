package org.signalbox.engine.worker;

/** Claimed items for tests. */
final class Claimed {
  private Claimed() {}

  static ClaimedItem item(int id, long claimedAt, String group, int attempts, int crashes) {
    return new ClaimedItem(
        id, 1, claimedAt, id, claimedAt, attempts, crashes, id, 0, 0, 5, group, null, null, null,
        null, null);
  }
}
