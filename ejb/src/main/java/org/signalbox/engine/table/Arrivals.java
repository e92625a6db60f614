package org.signalbox.engine.table;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The ids that a table has shown so far: all up to the highest, except for gaps. A gap may be a
 * transaction that has yet to commit, so it is watched for a while.
 */
final class Arrivals {
  static final int MOST_GAPS = 100;
  static final Duration WATCH = Duration.ofHours(1);

  /** The ids from {@code first} to {@code last}, both included. */
  record Range(long first, long last) {}

  private record Gap(long last, Instant since) {}

  private final NavigableMap<Long, Gap> gaps = new TreeMap<>();
  private long highest;

  /** Everything up to {@code highest} is taken as seen. */
  Arrivals(long highest) {
    this.highest = highest;
  }

  /** Where new rows are expected, in order. */
  List<Range> unseen(Instant now) {
    gaps.values().removeIf(gap -> gap.since().plus(WATCH).isBefore(now));
    while (gaps.size() > MOST_GAPS) {
      gaps.pollFirstEntry();
    }
    List<Range> ranges = new ArrayList<>();
    gaps.forEach((first, gap) -> ranges.add(new Range(first, gap.last())));
    if (highest < Long.MAX_VALUE) {
      ranges.add(new Range(highest + 1, Long.MAX_VALUE));
    }
    return ranges;
  }

  void see(long id, Instant now) {
    if (id > highest) {
      addGap(highest + 1, new Gap(id - 1, now));
      highest = id;
    } else if (!isSeen(id)) {
      Map.Entry<Long, Gap> around = gaps.floorEntry(id);
      gaps.remove(around.getKey());
      addGap(around.getKey(), new Gap(id - 1, around.getValue().since()));
      addGap(id + 1, around.getValue());
    }
  }

  boolean isSeen(long id) {
    Map.Entry<Long, Gap> before = gaps.floorEntry(id);
    return id <= highest && (before == null || before.getValue().last() < id);
  }

  long highest() {
    return highest;
  }

  private void addGap(long first, Gap gap) {
    if (first <= gap.last()) {
      gaps.put(first, gap);
    }
  }
}
