package org.signalbox.engine.queue;

import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.signalbox.SendOptions;
import org.signalbox.engine.payload.Payload;

/**
 * Work on its way to a {@link Destination}.
 *
 * @param address what the destination needs beside the input, such as a router's {@code event}
 * @param caller the authenticated sender
 */
public record Envelope(
    Payload input, SendOptions options, Map<String, String> address, @Nullable String caller) {

  /** For a sender in this JVM. */
  public Envelope(Payload input, SendOptions options) {
    this(input, options, Map.of(), null);
  }

  public Envelope withAttribute(String name, Serializable value) {
    return withOptions(options.withAttribute(name, value));
  }

  public Envelope withOptions(SendOptions options) {
    return new Envelope(input, options, address, caller);
  }
}
