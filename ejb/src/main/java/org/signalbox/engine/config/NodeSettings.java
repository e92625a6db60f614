package org.signalbox.engine.config;

import java.time.Duration;

/**
 * The {@code signalbox.*} keys.
 *
 * @param grace how long a stopping node waits for running items
 * @param lease how long a node may be silent before its items are rescued
 * @param retention how long finished items stay in the history
 */
public record NodeSettings(Duration grace, Duration lease, Duration retention) {
  static NodeSettings read(Keys keys) {
    Section node = keys.section("signalbox");
    return new NodeSettings(
        node.get("grace", "30s", Values.duration("0s")),
        node.get("lease", "10s", Values.duration("2s")),
        node.get("retention", "7d", Values.duration("0s")));
  }
}
