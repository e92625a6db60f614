package org.signalbox.engine.queue;

/**
 * The answer to a stored item.
 *
 * @param repeated whether its key was known, so that {@code id} is that of the earlier item
 */
public record Receipt(long id, boolean repeated) {}
