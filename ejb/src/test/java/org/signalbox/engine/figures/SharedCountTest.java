package org.signalbox.engine.figures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SharedCountTest {
  private final AtomicInteger scans = new AtomicInteger();
  private final List<Runnable> background = new ArrayList<>();
  private boolean small = true;
  private final SharedCount<Integer> count =
      new SharedCount<>(scans::incrementAndGet, () -> small, background::add, Integer.MAX_VALUE);

  @Test
  void aSmallTableIsCountedForEachReader() {
    assertThat(List.of(read(), read())).containsExactly(1, 2);
  }

  @Test
  void aLargeTableIsCountedOnceInTheBackgroundAndOnlyWhenOutdated() {
    assertThat(read()).isOne();
    small = false;
    assertThat(read()).isOne();
    assertThat(background).isEmpty();

    count.outdate();
    assertThat(List.of(read(), read())).containsExactly(1, 1);
    assertThat(background).hasSize(1);

    background.get(0).run();
    assertThat(List.of(read(), read())).containsExactly(2, 2);
    assertThat(background).hasSize(1);
  }

  private int read() {
    return count.get().value();
  }
}
