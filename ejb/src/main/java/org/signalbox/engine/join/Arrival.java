package org.signalbox.engine.join;

import java.time.Instant;
import java.util.function.Supplier;
import org.signalbox.engine.payload.Part;

/**
 * A part in its instance.
 *
 * @param place its rank in the instance, from 1
 * @param late whether it came after the instance had fired or timed out
 * @param part reads the content, which a part that is only stored never needs
 */
record Arrival(
    String instance,
    int place,
    String component,
    long itemId,
    Instant acceptedAt,
    boolean late,
    Supplier<Part> part) {}
