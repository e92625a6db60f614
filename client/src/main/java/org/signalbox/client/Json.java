package org.signalbox.client;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import java.util.Optional;

/** Tells JSON from other text. */
public final class Json {
  private static final Gson STRICT = new GsonBuilder().setStrictness(Strictness.STRICT).create();

  private Json() {}

  /** A JSON object, array or quoted string as such, and anything else as text. */
  public static JsonElement orText(String text) {
    return parse(text)
        .filter(json -> "{[\"".indexOf(text.strip().charAt(0)) >= 0)
        .orElseGet(() -> new JsonPrimitive(text));
  }

  /** Empty unless the whole text is one JSON value. */
  public static Optional<JsonElement> parse(String text) {
    try {
      return Optional.ofNullable(STRICT.fromJson(text, JsonElement.class));
    } catch (JsonParseException notJson) {
      return Optional.empty();
    }
  }
}
