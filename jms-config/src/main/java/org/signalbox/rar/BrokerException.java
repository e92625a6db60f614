package org.signalbox.rar;

/** A reason why messages cannot arrive, worded for an operator and free of secrets. */
final class BrokerException extends Exception {
  BrokerException(String message) {
    super(message);
  }

  BrokerException(String message, Exception cause) {
    super(message, cause);
  }
}
