package org.signalbox.server;

import java.util.Optional;

/** What a server is told from outside the application: by system property, else by environment. */
public enum Setting {
  SIGNALBOX_ADMIN_PASSWORD,
  SIGNALBOX_READER_PASSWORD,
  SIGNALBOX_SENDER_PASSWORD,
  SIGNALBOX_BROKER_URL,
  SIGNALBOX_BROKER_USER,
  SIGNALBOX_NODE_GROUP,
  SIGNALBOX_BROKER_PASSWORD;

  public Optional<String> value() {
    return Optional.ofNullable(System.getProperty(name(), System.getenv(name())))
        .filter(value -> !value.isEmpty());
  }
}
