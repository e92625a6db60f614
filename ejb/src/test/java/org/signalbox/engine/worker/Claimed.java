package org.signalbox.engine.worker;

/** Claimed items for tests. */
final class Claimed {
  private Claimed() {}

  static ClaimedItem item(int id, long claimedAt, String group, int attempts, int crashes) {
    return item(id, claimedAt, group, attempts, crashes, 0);
  }

  static ClaimedItem ofSize(int id, int bytes) {
    return item(id, 0, null, 0, 0, bytes);
  }

  private static ClaimedItem item(
      int id, long claimedAt, String group, int attempts, int crashes, int bytes) {
    return new ClaimedItem(
        id, 1, claimedAt, id, claimedAt, attempts, crashes, id, 0, 0, 5, group, null, null, null,
        bytes, null, null);
  }
}
