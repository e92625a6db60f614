package org.signalbox.cli.home;

import java.util.Optional;

/** The environment variables that the command reads. */
public enum Variable {
  SIGNALBOX_ADMIN_PASSWORD,
  SIGNALBOX_READER_PASSWORD,
  SIGNALBOX_SENDER_PASSWORD,
  SIGNALBOX_BROKER_URL,
  SIGNALBOX_BROKER_USER,
  SIGNALBOX_BROKER_PASSWORD,
  SIGNALBOX_DB_CONNECTIONS,
  SIGNALBOX_DB_URL,
  SIGNALBOX_DB_USER,
  SIGNALBOX_DB_PASSWORD,
  SIGNALBOX_HTTPS_ADDRESS,
  SIGNALBOX_HTTPS_PORT,
  SIGNALBOX_HTTPS_KEYSTORE,
  SIGNALBOX_HTTPS_PASSWORD;

  public Optional<String> value() {
    return Optional.ofNullable(System.getenv(name())).filter(value -> !value.isEmpty());
  }

  public String requiredBy(String dependent) {
    return value()
        .orElseThrow(() -> new CommandException(dependent + " needs " + name() + " to be set."));
  }

  /** Hands a value to the server in this JVM, which reads the system property of the same name. */
  public void publish(String value) {
    System.setProperty(name(), value);
  }
}
