package org.signalbox.web;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.signalbox.server.Setting;

/** The logins. Each is named after its role, and exists only if it has a password. */
public enum Role {
  ADMIN(Setting.SIGNALBOX_ADMIN_PASSWORD),
  READER(Setting.SIGNALBOX_READER_PASSWORD),
  SENDER(Setting.SIGNALBOX_SENDER_PASSWORD);

  private final Setting setting;

  Role(Setting setting) {
    this.setting = setting;
  }

  static Optional<Role> ofUser(String user) {
    return Stream.of(values()).filter(role -> role.user().equals(user)).findFirst();
  }

  String user() {
    return name().toLowerCase(Locale.ROOT);
  }

  Optional<String> password() {
    return setting.value();
  }

  /** {@code sending} says whether what is asked for is open to senders. */
  boolean may(String method, boolean sending) {
    return switch (this) {
      case ADMIN -> true;
      case READER -> Login.onlyReads(method);
      case SENDER -> sending;
    };
  }

  Problem refusal() {
    return Problem.of(
        403,
        this == READER
            ? "reader may only read"
            : "sender may only send work, and read what it sent");
  }
}
