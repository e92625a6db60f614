package org.signalbox.engine.worker;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What this node's handlers have done since it started. It outlives a change to their queues. */
@ApplicationScoped
public class Meter {
  /** The upper bounds by which run times are counted, in seconds. */
  public static final List<Double> BOUNDS =
      List.of(0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10.0, 60.0, 600.0, Double.POSITIVE_INFINITY);

  /**
   * One queue's attempts. A wait is from when the item was sent to the start of the attempt.
   *
   * @param runs how many attempts fell under each of the {@link #BOUNDS}, and not the one before
   */
  public record Reading(
      String queue,
      long done,
      long failed,
      double waitSeconds,
      double runSeconds,
      List<Long> runs) {
    /** The change in all but {@code runs}. */
    public Reading since(@Nullable Reading earlier) {
      return earlier == null
          ? this
          : new Reading(
              queue,
              done - earlier.done,
              failed - earlier.failed,
              waitSeconds - earlier.waitSeconds,
              runSeconds - earlier.runSeconds,
              runs);
    }
  }

  /** One queue's totals. */
  static final class Dial {
    private final long[] runs = new long[BOUNDS.size()];
    private long done;
    private long failed;
    private double waitSeconds;
    private double runSeconds;

    /** A batch's time is shared among its items. */
    synchronized void ran(Task task, Instant now, long nanos) {
      double endedAt = now.getEpochSecond() + now.getNano() / 1e9;
      double seconds = nanos / 1e9;
      int bound = 0;
      while (seconds / task.steps().size() > BOUNDS.get(bound)) {
        bound++;
      }
      runs[bound] += task.steps().size();
      runSeconds += seconds;
      for (Task.Step step : task.steps()) {
        done += step.line().isGivenUp() ? 0 : 1;
        waitSeconds += Math.max(0, endedAt - seconds - step.item().createdMicros() / 1e6);
      }
    }

    synchronized void failed() {
      failed++;
    }

    private synchronized Reading read(String queue) {
      return new Reading(
          queue, done, failed, waitSeconds, runSeconds, Arrays.stream(runs).boxed().toList());
    }
  }

  private final Map<String, Dial> dials = new ConcurrentHashMap<>();

  /** By queue. */
  public Map<String, Reading> readings() {
    Map<String, Reading> readings = new TreeMap<>();
    dials.forEach((queue, dial) -> readings.put(queue, dial.read(queue)));
    return readings;
  }

  Dial dial(String queue) {
    return dials.computeIfAbsent(queue, name -> new Dial());
  }
}
