package org.signalbox.engine.admin;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.queue.Status;

/** The status row of an unfinished or failed item. */
@Entity
@Table(schema = "signalbox", name = "item")
class ItemRow extends StatusRow {
  @Column String destination;
  @Column @Nullable Instant dueAt;
  @Column @Nullable String turn;
  @Column boolean cancelRequested;
  @Column boolean stalled;

  /** Starts afresh. An item that had stepped aside from its group queues up again. */
  void retry() {
    status = status.moveTo(Status.READY);
    attempts = 0;
    if (groupKey != null && turn == null) {
      turn = "WAITING";
    }
  }

  @Override
  ItemSummary summary() {
    return summary(dueAt, null, cancelRequested, stalled);
  }
}
