package org.signalbox.engine.admin;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.queue.Status;

/**
 * An item without its payloads.
 *
 * @param attempts how many have ended since it was sent or last retried by an operator
 * @param runAt when it is due, while that is in the future
 */
public record ItemSummary(
    long id,
    String queue,
    Status status,
    int attempts,
    int priority,
    @Nullable String key,
    @Nullable String group,
    @Nullable Long parentId,
    @Nullable Long rootId,
    @Nullable String caller,
    @Nullable String error,
    Instant createdAt,
    @Nullable Instant runAt,
    @Nullable Instant startedAt,
    @Nullable Instant finishedAt,
    boolean cancelRequested,
    boolean stalled) {}
