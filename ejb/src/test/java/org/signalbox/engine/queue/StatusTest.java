package org.signalbox.engine.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.signalbox.RefusedException;

class StatusTest {
  @Property(seed = "1")
  void noWalkLeavesTheHistoryOrEndsWithoutRunning(@ForAll List<Status> wishes) {
    Status status = Status.TODO;
    for (Status wish : wishes) {
      Status from = status;
      if (!from.next().contains(wish)) {
        assertThatThrownBy(() -> from.moveTo(wish))
            .isInstanceOf(RefusedException.class)
            .hasMessageContainingAll(from.name(), wish.name());
        continue;
      }
      status = from.moveTo(wish);
      assertThat(from).isNotIn(Status.DONE, Status.CANCELLED);
      if (status == Status.DONE || status == Status.FAILED) {
        assertThat(from).isEqualTo(Status.RUNNING);
      }
    }
  }

  @Test
  void everyUnfinishedItemCanBeCancelled() {
    assertThat(EnumSet.complementOf(EnumSet.of(Status.DONE, Status.CANCELLED)))
        .allMatch(status -> status.next().contains(Status.CANCELLED))
        .noneMatch(Status::isFinished);
  }
}
