package org.signalbox.server.jms;

import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A persistent message to send.
 *
 * @param id the same on every attempt, so that the broker keeps one copy
 * @param correlation set for a reply, which never creates its queue: that may have been temporary
 * @param isText whether the body is UTF-8 for a text message, rather than bytes
 */
@SuppressWarnings("ArrayRecordComponent") // A body can be large, and is not copied.
public record Outgoing(
    String id,
    byte[] body,
    boolean isText,
    @Nullable String group,
    @Nullable String correlation,
    Map<String, Serializable> properties) {}
