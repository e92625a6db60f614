package org.signalbox.cli.client;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import java.util.Optional;

/** Tells JSON from other text. */
public final class Json {
  static final Gson STRICT = new GsonBuilder().setStrictness(Strictness.STRICT).create();

  private Json() {}

  /** Empty unless the whole text is one JSON value. */
  public static Optional<JsonElement> parse(String text) {
    try {
      return Optional.ofNullable(STRICT.fromJson(text, JsonElement.class));
    } catch (JsonParseException notJson) {
      return Optional.empty();
    }
  }
}
