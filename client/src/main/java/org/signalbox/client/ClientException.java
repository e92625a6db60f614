package org.signalbox.client;

import org.jspecify.annotations.Nullable;

/** The node is not there, refused a request, or reported a failed call. The message says why. */
public final class ClientException extends RuntimeException {
  ClientException(String message) {
    this(message, null);
  }

  ClientException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
