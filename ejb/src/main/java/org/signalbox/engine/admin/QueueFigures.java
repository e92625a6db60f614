package org.signalbox.engine.admin;

/**
 * A queue's state across the cluster.
 *
 * @param threads 0 for a queue that holds work but is no longer configured
 * @param disabled how many of its threads are disabled
 * @param done within the retention period
 */
public record QueueFigures(
    String name,
    boolean paused,
    int threads,
    long todo,
    long ready,
    long running,
    long failed,
    long done,
    long cancelled,
    long stalled,
    int disabled) {}
