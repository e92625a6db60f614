package org.signalbox.engine.application;

import jakarta.ejb.ApplicationException;
import org.jspecify.annotations.Nullable;

/** Fails an item at once, because another attempt could not help or would do harm. */
@ApplicationException(rollback = true)
public final class PermanentFailure extends RuntimeException {
  public PermanentFailure(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
