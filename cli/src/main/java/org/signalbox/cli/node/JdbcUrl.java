package org.signalbox.cli.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import org.signalbox.cli.home.Login;

/** Packs a login into one URL, because Payara trims a pool's properties and expands ${} in them. */
final class JdbcUrl {
  private JdbcUrl() {}

  static String of(Login login) {
    String url = login.url().replace("$", "%24");
    return with(with(url, "user", login.user()), "password", login.password());
  }

  private static String with(String url, String name, String value) {
    return value.isEmpty()
        ? url
        : url + (url.contains("?") ? "&" : "?") + name + "=" + URLEncoder.encode(value, UTF_8);
  }
}
