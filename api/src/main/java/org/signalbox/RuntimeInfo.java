package org.signalbox;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * This node, as it runs.
 *
 * @param nodes how many nodes are alive
 * @param queues the statistics of each queue on this node, by name
 */
public record RuntimeInfo(
    Instant startedAt,
    boolean stopping,
    int nodes,
    List<String> functions,
    Map<String, QueueStatistics> queues) {

  /** Since the node started. A batch's time is shared among its items. */
  public record QueueStatistics(
      int running, long attempts, long failures, double meanMillis, double longestMillis) {}
}
