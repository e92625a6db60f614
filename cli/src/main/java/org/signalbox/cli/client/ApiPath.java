package org.signalbox.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A path of the API with its query, in which users' text stays text. */
public record ApiPath(String text) {
  /** Each {@code %s} takes a value. */
  public static ApiPath of(String template, Object... values) {
    return new ApiPath(
        "/api/" + template.formatted(Stream.of(values).map(ApiPath::encode).toArray()));
  }

  /** With one more parameter, unless its value is null. */
  public ApiPath with(String name, @Nullable Object value) {
    return value == null
        ? this
        : new ApiPath(text + (text.contains("?") ? '&' : '?') + name + '=' + encode(value));
  }

  private static String encode(Object value) {
    return URLEncoder.encode(value.toString(), UTF_8).replace("+", "%20");
  }
}
