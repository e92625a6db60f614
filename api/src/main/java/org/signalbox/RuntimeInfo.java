package org.signalbox;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * This node, as it runs.
 *
 * @param startedAt when it started
 * @param stopping whether it has been asked to stop
 * @param nodes how many nodes are alive
 * @param functions the names of the configured functions
 * @param queues the statistics of each queue on this node, by name
 */
public record RuntimeInfo(
    Instant startedAt,
    boolean stopping,
    int nodes,
    List<String> functions,
    Map<String, QueueStatistics> queues) {

  /**
   * One queue since the node started. A batch's time is shared among its items.
   *
   * @param running how many items are running now
   * @param attempts how many attempts have ended
   * @param failures how many of those failed
   * @param meanMillis the mean time of an attempt
   * @param longestMillis the longest time of an attempt
   */
  public record QueueStatistics(
      int running, long attempts, long failures, double meanMillis, double longestMillis) {}
}
