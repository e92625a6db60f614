package org.signalbox.rar;

import java.util.Optional;
import org.signalbox.server.Setting;

/** Where the broker is, and how to log in. */
record Account(Optional<String> url, Optional<String> user, Optional<String> password) {
  static Account fromSettings() {
    return new Account(
        Setting.SIGNALBOX_BROKER_URL.value(),
        Setting.SIGNALBOX_BROKER_USER.value(),
        Setting.SIGNALBOX_BROKER_PASSWORD.value());
  }

  /** The URL without its user information and parameters, either of which can hold a password. */
  @Override
  public String toString() {
    return url.orElse("no address").replaceFirst("[?;].*", "").replaceAll("//[^/]*@", "//");
  }
}
