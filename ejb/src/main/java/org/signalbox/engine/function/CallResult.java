package org.signalbox.engine.function;

import java.util.List;
import java.util.Optional;

/** How a synchronous call ended. {@code failure} is the answer that made it fail. */
public record CallResult(String function, List<RawAnswer> answers, Optional<RawAnswer> failure) {
  public String explain(RawAnswer failed) {
    String what =
        switch (failed.status()) {
          case TIMED_OUT -> "did not answer in time";
          case CANCELLED -> "was cancelled";
          default -> "failed: " + failed.error();
        };
    return "Function %s: queue %s %s".formatted(function, failed.queue(), what);
  }
}
