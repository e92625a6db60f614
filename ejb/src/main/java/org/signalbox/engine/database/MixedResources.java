package org.signalbox.engine.database;

import java.util.Optional;

/** Says what to do when the server refuses a second non-XA resource in one transaction. */
public final class MixedResources {
  private MixedResources() {}

  /** The remedies, if that is what the failure is about. The server's message is the only sign. */
  public static Optional<String> explain(Throwable failure) {
    return Optional.ofNullable(failure.getMessage())
        .filter(message -> message.contains("non-XA"))
        .map(
            message ->
                "One transaction cannot use both jdbc/signalbox and another non-XA resource. Keep your tables in the Signalbox database;"
                    + " or use the other resource in a transaction of its own (REQUIRES_NEW), which then runs at least once;"
                    + " or keep a queue table in the other database.");
  }
}
