package org.signalbox.engine.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ArrivalsTest {
  private static final Instant NOW = Instant.EPOCH;

  @Property(seed = "5", tries = 200)
  void anIdIsEitherSeenOrWatched(
      @ForAll @Size(max = 60) List<@LongRange(min = 1, max = 80) Long> committed) {
    Arrivals arrivals = new Arrivals(0);
    committed.forEach(id -> arrivals.see(id, NOW));

    List<Arrivals.Range> unseen = arrivals.unseen(NOW);
    for (long id : LongStream.rangeClosed(1, 90).toArray()) {
      assertThat(arrivals.isSeen(id)).isEqualTo(committed.contains(id));
      assertThat(unseen.stream().filter(range -> range.first() <= id && id <= range.last()))
          .hasSize(committed.contains(id) ? 0 : 1);
    }
  }

  @Test
  void onlyTheNewestGapsAreWatchedAndOnlyForAWhile() {
    Arrivals arrivals = new Arrivals(0);
    LongStream.rangeClosed(1, 500).forEach(n -> arrivals.see(2 * n, NOW));

    assertThat(arrivals.unseen(NOW))
        .hasSize(Arrivals.MOST_GAPS + 1)
        .contains(new Arrivals.Range(999, 999));
    assertThat(arrivals.unseen(NOW.plus(Arrivals.WATCH).plusSeconds(1)))
        .containsExactly(new Arrivals.Range(1001, Long.MAX_VALUE));
    assertThat(arrivals.isSeen(999)).isTrue();
  }
}
