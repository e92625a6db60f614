package org.signalbox.engine.application;

import jakarta.ejb.ApplicationException;
import org.jspecify.annotations.Nullable;

/** Puts an item back at no cost in attempts, because what it lacks is expected to return. */
@ApplicationException(rollback = true)
public final class PassingFailure extends RuntimeException {
  public PassingFailure(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
