package org.signalbox.engine.admin;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;

/** The status row of a finished item. */
@Entity
@Table(schema = "signalbox", name = "history")
class HistoryRow extends StatusRow {
  @Column Instant finishedAt;

  @Override
  ItemSummary summary() {
    return summary(null, finishedAt, false, false);
  }
}
