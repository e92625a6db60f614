package org.signalbox.engine.admin;

import jakarta.persistence.Column;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.queue.Status;

/** What every item's row holds. Payloads are not mapped, so a list of rows stays small. */
@MappedSuperclass
abstract class StatusRow {
  @Id @Column long id;
  @Column String queue;

  @Column
  @Enumerated(EnumType.STRING)
  Status status;

  @Column int attempts;
  @Column int priority;
  @Column @Nullable String key;
  @Column @Nullable String groupKey;
  @Column @Nullable Long parentId;
  @Column @Nullable Long rootId;
  @Column @Nullable String caller;
  @Column @Nullable String error;
  @Column Instant createdAt;
  @Column @Nullable Instant startedAt;

  abstract ItemSummary summary();

  final ItemSummary summary(
      @Nullable Instant runAt,
      @Nullable Instant finishedAt,
      boolean cancelRequested,
      boolean stalled) {
    return new ItemSummary(
        id,
        queue,
        status,
        attempts,
        priority,
        key,
        groupKey,
        parentId,
        rootId,
        caller,
        error,
        createdAt,
        runAt,
        startedAt,
        finishedAt,
        cancelRequested,
        stalled);
  }
}
