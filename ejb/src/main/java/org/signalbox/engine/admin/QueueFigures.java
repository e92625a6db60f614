package org.signalbox.engine.admin;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A queue's state across the cluster.
 *
 * @param destination null, with no threads, for a queue that is no longer configured
 * @param disabled how many of its threads are disabled
 * @param delayed those of the ready items that are due later
 * @param done within the retention period
 * @param waitLists the depth of each, if it has any
 */
public record QueueFigures(
    String name,
    @Nullable String destination,
    @Nullable String processingClass,
    boolean paused,
    int threads,
    long todo,
    long ready,
    long delayed,
    long running,
    long failed,
    long done,
    long cancelled,
    long stalled,
    int disabled,
    @Nullable Double oldestWaitingSeconds,
    List<Long> waitLists,
    @Nullable Integer waitListSize,
    Instant countedAt) {}
