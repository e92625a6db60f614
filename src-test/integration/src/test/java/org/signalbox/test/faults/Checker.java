package org.signalbox.test.faults;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * Holds a history against the senders' own record. It uses none of the engine's code. Only
 * committed runs are in a history, so the limits get no allowance for a node that was taken for
 * dead: what that node still runs may overlap with others, but must never commit.
 */
final class Checker {
  private static final Map<String, Integer> THREADS =
      Map.of(
          "wt.router.work.1", 3,
          "wt.router.work.2", 3,
          "signalbox.table.Inbox", 4,
          "Limited", 6,
          "Rated", 3);
  private static final int DEFAULT_THREADS = 8;
  private static final long RATED_SPACING_MICROS = 40_000;

  enum Rule {
    ENDED,
    ONCE,
    IN_ORDER,
    THREADS,
    RATE,
    JOINED,
    AGENT
  }

  record Violation(Rule rule, String text) {
    @Override
    public String toString() {
      return rule + ": " + text;
    }
  }

  private final List<Violation> violations = new ArrayList<>();

  private Checker() {}

  /** Each flow had the numbers below its count accepted. */
  static List<Violation> check(Map<Flow, Integer> accepted, History history) {
    Checker checker = new Checker();
    history.unfinished().forEach(left -> checker.report(Rule.ENDED, "unfinished: %s", left));
    Map<String, List<Effect>> byFlow = history.effects().stream().collect(groupingBy(Effect::tag));
    for (Flow flow : Flow.values()) {
      checker.checkFlow(
          flow, accepted.getOrDefault(flow, 0), byFlow.getOrDefault(flow.name(), List.of()));
    }
    history.effects().stream()
        .sorted(Comparator.comparingLong(Effect::started))
        .collect(groupingBy(Effect::queue))
        .forEach(checker::checkLimits);
    return checker.violations;
  }

  private void checkFlow(Flow flow, int accepted, List<Effect> effects) {
    if (flow == Flow.REQUEST) {
      for (String queue : List.of("Left", "Right", "Agent")) {
        List<Effect> own = effects.stream().filter(e -> e.queue().equals(queue)).toList();
        checkOnce(flow + " on " + queue, accepted, own);
        if (queue.equals("Agent")) {
          checkDetails(Rule.AGENT, "[Left=%1$d, Right=%1$d]", own);
        }
      }
      return;
    }
    checkOnce(flow.name(), accepted, effects);
    if (flow == Flow.JOIN) {
      checkDetails(Rule.JOINED, "[a=%1$d, b=%1$d, c=%1$d]", effects);
    } else if (flow.isGrouped()) {
      checkOrder(flow, effects);
    }
  }

  private void checkOnce(String name, int accepted, List<Effect> effects) {
    int[] times = new int[accepted];
    for (Effect effect : effects) {
      if (effect.n() < accepted) {
        times[effect.n()]++;
      } else {
        report(Rule.ONCE, "%s %d took effect, but was never sent", name, effect.n());
      }
    }
    for (int n = 0; n < accepted; n++) {
      if (times[n] == 0) {
        report(Rule.ENDED, "%s %d was accepted, but never took effect", name, n);
      } else if (times[n] > 1) {
        report(Rule.ONCE, "%s %d took effect %d times", name, n, times[n]);
      }
    }
  }

  private void checkDetails(Rule rule, String expected, List<Effect> effects) {
    for (Effect effect : effects) {
      if (!effect.detail().equals(expected.formatted(effect.n()))) {
        report(rule, "%s %d got %s", effect.tag(), effect.n(), effect.detail());
      }
    }
  }

  private void checkOrder(Flow flow, List<Effect> effects) {
    Map<String, Effect> latest = new HashMap<>();
    for (Effect effect : effects) {
      Effect before = latest.put(flow.group(effect.n()), effect);
      if (before != null && before.n() > effect.n()) {
        report(Rule.IN_ORDER, "%s %d ran after %d", flow, effect.n(), before.n());
      } else if (before != null && before.ended() > effect.started()) {
        report(Rule.IN_ORDER, "%s %d began before %d ended", flow, effect.n(), before.n());
      }
    }
  }

  private void checkLimits(String queue, List<Effect> byStart) {
    int threads = THREADS.getOrDefault(queue, DEFAULT_THREADS);
    PriorityQueue<Long> ends = new PriorityQueue<>();
    for (Effect effect : byStart) {
      while (!ends.isEmpty() && ends.peek() <= effect.started()) {
        ends.remove();
      }
      ends.add(effect.ended());
      if (ends.size() > threads) {
        report(Rule.THREADS, "%s ran %d at once, at number %d", queue, ends.size(), effect.n());
      }
    }
    if (queue.equals("Rated")) {
      checkRate(byStart, threads);
    }
  }

  /** A thread can be late for its moment, so any span may hold one more start for each thread. */
  private void checkRate(List<Effect> byStart, int threads) {
    long evenStart = 0;
    for (Effect effect : byStart) {
      evenStart = Math.max(evenStart + RATED_SPACING_MICROS, effect.started());
      long ahead = evenStart - effect.started();
      if (ahead > threads * RATED_SPACING_MICROS) {
        report(Rule.RATE, "number %d began %d ms ahead of the rate", effect.n(), ahead / 1_000);
      }
    }
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void report(Rule rule, String text, Object... values) {
    violations.add(new Violation(rule, String.format(text, values)));
  }
}
