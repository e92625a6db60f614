package org.signalbox.test.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.signalbox.test.faults.Checker.Rule;
import org.signalbox.test.faults.Checker.Violation;

/** The rules that no real cluster is made to break. */
class CheckerTest {
  @Test
  void aGroupMayNeitherSwapNorOverlap() {
    assertThat(broken(Flow.JMS, 17, runs(Flow.JMS, "q", 17, 10, 10))).isEmpty();
    assertThat(broken(Flow.JMS, 17, runs(Flow.JMS, "q", 17, -10, 10))).containsOnly(Rule.IN_ORDER);
    assertThat(broken(Flow.JMS, 17, runs(Flow.JMS, "q", 17, 10, 161))).contains(Rule.IN_ORDER);
  }

  @Test
  void oneThreadTooManyIsCaught() {
    assertThat(broken(Flow.LIMITED, 20, runs(Flow.LIMITED, "Limited", 20, 10, 60))).isEmpty();
    assertThat(broken(Flow.LIMITED, 20, runs(Flow.LIMITED, "Limited", 20, 10, 61)))
        .containsOnly(Rule.THREADS);
  }

  @Test
  void aRateATenthTooHighIsCaught() {
    assertThat(broken(Flow.RATED, 50, runs(Flow.RATED, "Rated", 50, 40, 1))).isEmpty();
    assertThat(broken(Flow.RATED, 50, runs(Flow.RATED, "Rated", 50, 36, 1)))
        .containsOnly(Rule.RATE);
  }

  @Test
  void aJoinMustFireOnceWithAllItsParts() {
    Effect whole = new Effect("JOIN", 0, "Fired", 0, 1, "[a=0, b=0, c=0]");
    Effect partial = new Effect("JOIN", 0, "Fired", 0, 1, "[a=0, c=0]");

    assertThat(broken(Flow.JOIN, 1, List.of(whole))).isEmpty();
    assertThat(broken(Flow.JOIN, 1, List.of(partial))).containsExactly(Rule.JOINED);
    assertThat(broken(Flow.JOIN, 1, List.of(whole, whole))).containsExactly(Rule.ONCE);
  }

  @Test
  void anAgentMustRunOnceWithItsOwnResults() {
    Effect left = new Effect("REQUEST", 0, "Left", 0, 1, "");
    Effect right = new Effect("REQUEST", 0, "Right", 0, 1, "");
    Effect agent = new Effect("REQUEST", 0, "Agent", 2, 3, "[Left=0, Right=1]");

    assertThat(broken(Flow.REQUEST, 1, List.of(left, right))).containsExactly(Rule.ENDED);
    assertThat(broken(Flow.REQUEST, 1, List.of(left, right, agent))).containsExactly(Rule.AGENT);
  }

  /** Runs that start {@code apart} milliseconds after each other, in the order of their starts. */
  private static List<Effect> runs(Flow flow, String queue, int count, long apart, long millis) {
    return IntStream.range(0, count)
        .map(n -> apart < 0 ? count - 1 - n : n)
        .mapToObj(
            n ->
                new Effect(
                    flow.name(), n, queue, n * apart * 1_000, (n * apart + millis) * 1_000, ""))
        .toList();
  }

  private static List<Rule> broken(Flow flow, int accepted, List<Effect> effects) {
    return Checker.check(Map.of(flow, accepted), new History(effects, List.of())).stream()
        .map(Violation::rule)
        .toList();
  }
}
