package org.signalbox.engine.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BacklogTest {
  private final Backlog backlog = new Backlog();

  @Property(tries = 300, seed = "1")
  void oneWorkerStartsItemsInTheOrderClaimed(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 7) int batch) {
    Backlog backlog = new Backlog();
    List<ClaimedItem> items = randomItems(new Random(seed));
    backlog.add(items);

    List<ClaimedItem> started = new ArrayList<>();
    while (backlog.freeLines() > 0) {
      Task task = backlog.take(batch);
      assertThat(task.steps()).hasSizeBetween(1, batch);
      if (task.steps().size() > 1) {
        assertThat(itemsOf(task)).noneMatch(ClaimedItem::isSuspect);
      }
      started.addAll(itemsOf(task));
      backlog.release(task);
    }

    assertThat(started).isEqualTo(items);
  }

  @Property(tries = 300, seed = "1")
  void manyWorkersNeverShareAGroupAndKeepItsOrder(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 7) int batch) {
    Random random = new Random(seed);
    Backlog backlog = new Backlog();
    List<ClaimedItem> items = randomItems(random);
    backlog.add(items);

    List<Task> running = new ArrayList<>();
    List<ClaimedItem> started = new ArrayList<>();
    while (backlog.freeLines() > 0 || !running.isEmpty()) {
      if (backlog.freeLines() > 0 && (running.isEmpty() || random.nextBoolean())) {
        Task task = backlog.take(batch);
        assertThat(running)
            .noneMatch(other -> groupsOf(other).stream().anyMatch(groupsOf(task)::contains));
        running.add(task);
        started.addAll(itemsOf(task));
      } else {
        backlog.release(running.remove(random.nextInt(running.size())));
      }
    }

    assertThat(started).containsExactlyInAnyOrderElementsOf(items);
    for (String group : List.of("0", "1", "2")) {
      assertThat(started.stream().filter(item -> group.equals(item.group())).map(ClaimedItem::id))
          .isSorted();
    }
  }

  @Test
  void oldItemsGoBackExceptTheLineThatAWorkerHolds() {
    backlog.add(List.of(item(1, 10, "a"), item(2, 10, null), item(3, 10, "a")));
    backlog.add(List.of(item(4, 20, null)));
    Task slow = backlog.take(1);

    assertThat(backlog.removeClaimedBefore(15)).extracting(ClaimedItem::id).containsExactly(2L);
    backlog.release(slow);
    assertThat(backlog.removeClaimedBefore(15)).extracting(ClaimedItem::id).containsExactly(3L);
    assertThat(backlog.freeLines()).isOne();
  }

  @Test
  void aBatchOfLargeItemsIsCutShort() {
    backlog.add(
        List.of(
            Claimed.ofSize(1, 16 << 20),
            Claimed.ofSize(2, 5 << 20),
            Claimed.ofSize(3, 5 << 20),
            Claimed.ofSize(4, 1)));

    assertThat(backlog.take(100).steps()).hasSize(1);
    assertThat(backlog.take(100).steps()).hasSize(2);
  }

  @Test
  void aLineThatIsGivenUpDoesNotComeBack() {
    backlog.add(List.of(item(1, 0, "a"), item(2, 0, "a"), item(3, 0, "a")));
    Task task = backlog.take(2);
    Task.Step second = task.steps().get(1);

    assertThat(second.line().giveUpFrom(second.item()))
        .extracting(ClaimedItem::id)
        .containsExactly(2L, 3L);
    backlog.release(task);
    assertThat(backlog.freeLines()).isZero();
  }

  private static ClaimedItem item(int id, long claimedAt, String group) {
    return Claimed.item(id, claimedAt, group, 0, 0);
  }

  private static List<ClaimedItem> randomItems(Random random) {
    return IntStream.range(0, random.nextInt(40))
        .mapToObj(
            id ->
                Claimed.item(
                    id,
                    0,
                    random.nextInt(4) == 0 ? null : "" + random.nextInt(3),
                    0,
                    random.nextInt(10) == 0 ? 2 : 0))
        .toList();
  }

  private static List<ClaimedItem> itemsOf(Task task) {
    return task.steps().stream().map(Task.Step::item).toList();
  }

  private static List<String> groupsOf(Task task) {
    return itemsOf(task).stream().map(ClaimedItem::group).filter(Objects::nonNull).toList();
  }
}
