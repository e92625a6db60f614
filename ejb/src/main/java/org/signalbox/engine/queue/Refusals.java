package org.signalbox.engine.queue;

import java.util.Collection;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;

/** Refusals that read the same wherever they come from. */
public final class Refusals {
  private Refusals() {}

  public static RefusedException unknown(String kind, String name, Collection<String> known) {
    return new RefusedException(
        Reason.UNKNOWN,
        "There is no %s named '%s'. Configured: %s".formatted(kind, ErrorText.clean(name), known));
  }
}
