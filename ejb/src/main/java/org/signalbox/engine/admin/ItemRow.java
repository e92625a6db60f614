package org.signalbox.engine.admin;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The status row of an unfinished or failed item. */
@Entity
@Table(schema = "signalbox", name = "item")
class ItemRow extends StatusRow {

  @Column @Nullable Instant dueAt;

  @Column boolean cancelRequested;
  @Column boolean stalled;

  @Override
  ItemSummary summary() {
    return summary(dueAt, null, cancelRequested, stalled);
  }
}
