package org.signalbox;

import jakarta.enterprise.inject.spi.CDI;
import org.jspecify.annotations.Nullable;

/** Remembers the bean, because {@code CDI.current()} walks the stack on every call. */
final class SignalboxLookup {
  private static volatile @Nullable Signalbox found;

  private SignalboxLookup() {}

  static Signalbox find() {
    Signalbox signalbox = found;
    if (signalbox == null) {
      signalbox = CDI.current().select(Signalbox.class).get();
      found = signalbox;
    }
    return signalbox;
  }
}
