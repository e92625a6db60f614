package org.signalbox.engine.join;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.signalbox.JoinPart;
import org.signalbox.engine.config.ConfigurationReader;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.RunningItem;

class JoinRunTest {
  private static final ClassLoader CLASSES = JoinRunTest.class.getClassLoader();
  private static final String TIMED =
      "components = a, b\ntimeout = 10\nonTimeout = jms:TimedOut\nonLate = jms:Late";

  @Property(tries = 100, seed = "1")
  void everyPartIsSentOnceOrStillWaits(@ForAll long seed) {
    Join join = new Join("components = a, b\ncount = 3");
    List<RunningItem> items = history(new Random(seed), false);

    join.applyInBatches(items, new Random(seed));

    List<String> seen = new ArrayList<>();
    for (Outbound fired : join.sent) {
      assertThat(parts(fired))
          .extracting(JoinPart::component)
          .isSorted()
          .contains("a", "b")
          .hasSizeGreaterThan(2);
      parts(fired).forEach(part -> seen.add(part.text()));
    }
    join.store.parts(List.of("0", "1", "2")).forEach(part -> seen.add("" + part.itemId()));
    assertThat(seen)
        .containsExactlyInAnyOrderElementsOf(items.stream().map(item -> "" + item.id()).toList());
  }

  @Property(tries = 200, seed = "1")
  void batchesAndRollbacksDoNotChangeTheResult(@ForAll long seed, @ForAll boolean keepFired) {
    String keys = TIMED + (keepFired ? "\nremove = timeout" : "");
    List<RunningItem> items = history(new Random(seed), true);
    Join singly = new Join(keys);
    Join batched = new Join(keys);

    items.forEach(item -> singly.apply(List.of(item)));
    batched.applyInBatches(items, new Random(seed));

    assertThat(batched.summaries()).containsExactlyInAnyOrderElementsOf(singly.summaries());
    assertThat(batched.instances()).isEqualTo(singly.instances());
  }

  @Test
  void aRepeatedComponentIsKeptAndTheNameCanBeUsedAgain() {
    Join join = new Join("components = a, b");

    join.add(0, "b", "b", "a", "a", "b");

    assertThat(join.summaries()).containsExactly("jms:Fired [3, 1, 2]", "jms:Fired [4, 5]");
    assertThat(join.instances()).isEmpty();
  }

  @Test
  void allConditionsMustHoldForThePartThatArrives() {
    Join join = new Join("count = #{attributes.n}\ncondition = #{attributes.last}\ncreate = last");

    join.apply(List.of(part(1, 2, true), part(2, 2, false), part(3, 2, true)));

    assertThat(join.summaries()).containsExactly("jms:Fired 3");
  }

  @Test
  void aBadCountFailsThePartAndNamesTheExpression() {
    Join join = new Join("count = #{attributes.n}");

    assertThatThrownBy(() -> join.apply(List.of(part(1, 0, true))))
        .hasMessageContainingAll("join.J.count", "#{attributes.n}", "'0'");
    assertThatThrownBy(() -> join.add(0, "a"))
        .hasMessageContainingAll("join.J.count", "#{attributes.n}");
    assertThat(join.instances()).isEmpty();
  }

  @Test
  void aPartPastTheDeadlineIsLateEvenIfNoTimerHasRun() {
    Join join = new Join(TIMED);

    join.add(0, "a");
    join.add(10, "b");

    assertThat(join.summaries()).containsExactly("jms:TimedOut [1]", "jms:Late 2");
    assertThat(join.sent.get(0).attributes())
        .containsEntry("Instance", "i")
        .containsEntry("Missing", "b");
    assertThat(join.instances())
        .singleElement()
        .returns(InstanceState.TIMED_OUT, Instance::state)
        .returns(2, Instance::parts);
  }

  @Test
  void keptUntilItsTimeOutAnInstanceFiresOnlyOnce() {
    Join join = new Join(TIMED + "\nremove = timeout\ncreate = first");

    join.add(0, "a", "b", "a", "b");
    assertThat(join.instances()).singleElement().returns(4, Instance::parts);
    join.add(10, "b", "a");

    assertThat(join.summaries()).containsExactly("jms:Fired 1", "jms:Fired 5");
  }

  private static RunningItem part(long id, long count, boolean last) {
    return new SentItem(
        id, new Command.Add("i", "c", 1), Instant.EPOCH, Map.of("n", count, "last", last));
  }

  private static List<RunningItem> history(Random random, boolean withOperators) {
    return IntStream.range(0, 60)
        .<RunningItem>mapToObj(
            n -> {
              String instance = "" + random.nextInt(3);
              Command command =
                  switch (withOperators ? random.nextInt(12) : 3) {
                    case 0 -> new Command.Expire(Command.laneOf(instance));
                    case 1 -> new Command.Fire("J", instance);
                    case 2 -> new Command.Discard("J", instance);
                    default -> new Command.Add(instance, "" + "abc".charAt(random.nextInt(3)), 1);
                  };
              return new SentItem(n, command, Instant.ofEpochSecond(n), Map.of());
            })
        .toList();
  }

  private static List<JoinPart> parts(Outbound sent) {
    return ((List<?>) sent.input().as(List.class, CLASSES))
        .stream().map(JoinPart.class::cast).toList();
  }

  /** The join {@code J} on its in-memory store. */
  private static final class Join {
    final List<Outbound> sent = new ArrayList<>();
    final List<Runnable> undo = new ArrayList<>();
    final JoinStore store = new RememberedJoin(undo::add);
    private final JoinRun run;
    private long ids;

    Join(String keys) {
      try {
        Path file = Files.createTempFile("join", ".properties");
        Files.writeString(
            file,
            ("to = jms:Fired\n" + keys).replaceAll("(?m)^", "join.J.")
                + "\njms.Fired.queue = f\njms.TimedOut.queue = t\njms.Late.queue = l");
        var join = ConfigurationReader.fromResource(file.toUri().toURL(), CLASSES).joins().get(0);
        Files.delete(file);
        run = new JoinRun(join, store, Duration.ofSeconds(15), CLASSES);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    void add(int second, String... components) {
      for (String component : components) {
        apply(
            List.of(
                new SentItem(
                    ++ids,
                    new Command.Add("i", component, 1),
                    Instant.ofEpochSecond(second),
                    Map.of())));
      }
    }

    void apply(List<RunningItem> items) {
      run.apply(items, (work, cause) -> sent.add(work));
    }

    /** Some batches are rolled back once. */
    void applyInBatches(List<RunningItem> items, Random random) {
      for (int from = 0, to; from < items.size(); from = to) {
        to = Math.min(items.size(), from + 1 + random.nextInt(12));
        if (random.nextBoolean()) {
          run.apply(items.subList(from, to), (work, cause) -> {});
          undo.get(undo.size() - 1).run();
        }
        apply(items.subList(from, to));
      }
    }

    List<Instance> instances() {
      return store.page(Optional.empty(), "", 100);
    }

    List<String> summaries() {
      return sent.stream()
          .map(
              work ->
                  work.to().destination()
                      + " "
                      + (work.input().kind() == Payload.Kind.PARTS
                          ? parts(work).stream().map(JoinPart::text).toList()
                          : work.input().as(String.class, CLASSES)))
          .toList();
    }
  }
}
