package org.signalbox.engine.config;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.signalbox.QueueTask;

/** How a queue table's database is reached. */
public record ConnectionDefinition(String url, @Nullable String user, @Nullable String password) {
  public static final ConnectionDefinition SIGNALBOX =
      new ConnectionDefinition(QueueTask.SIGNALBOX, null, null);

  static final String PREFIX = "connection";

  private static final Pattern SECRET_KEY = Pattern.compile("(.*[.#])?(password|USoftPassword)");

  /** Everything in a URL that may be a login: its parameters, and whatever precedes an at sign. */
  private static final Pattern LOGIN_IN_URL =
      Pattern.compile("(?<=[?;]).*|(?<=^jdbc:\\w{1,30}:)[^?;]*(?=@)");

  /** Reads {@code url}, {@code user} and {@code password}. Empty without a URL. */
  static Optional<ConnectionDefinition> read(Section section) {
    Optional<String> url = section.find("url", ConnectionDefinition::url);
    String user = section.find("user", Values::unquoted).orElse(null);
    String password = section.find("password", Function.identity()).orElse(null);
    if (!section.has("url") && (user != null || password != null)) {
      section.report("url", "is missing; a user and a password need it");
    }
    return url.map(found -> new ConnectionDefinition(found, user, password));
  }

  static String withoutSecret(String key, String value) {
    if (SECRET_KEY.matcher(key).matches()) {
      return "(hidden)";
    }
    return key.endsWith(".url") ? LOGIN_IN_URL.matcher(value).replaceAll("(hidden)") : value;
  }

  public boolean isSignalbox() {
    return url.equals(QueueTask.SIGNALBOX);
  }

  ConnectionDefinition withLogin(Optional<String> otherUser, Optional<String> otherPassword) {
    return new ConnectionDefinition(url, otherUser.orElse(user), otherPassword.orElse(password));
  }

  /** The value is not quoted back, since it may hold a password. */
  private static String url(String text) {
    if (!text.equals(QueueTask.SIGNALBOX) && !text.matches("jdbc:\\w+:.+")) {
      throw new BadValue(
          "expected a JDBC URL, such as jdbc:mariadb://host/shop, or " + QueueTask.SIGNALBOX);
    }
    return text;
  }

  @Override
  public String toString() {
    return withoutSecret(".url", url);
  }
}
