package org.signalbox.engine.payload;

import static org.signalbox.RefusedException.Reason.MALFORMED;

import jakarta.json.JsonBuilderFactory;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;

/** Strict, limited JSON. Its methods refuse with a {@link RefusedException}. */
public final class JsonText {
  /** Kept because the methods of {@code Json} search the class path on every call. */
  public static final JsonProvider PROVIDER = JsonProvider.provider();

  /** Builders that share their buffers. */
  public static final JsonBuilderFactory BUILDERS = PROVIDER.createBuilderFactory(Map.of());

  private static final String WHAT = "The JSON text";
  private static final String NO_ATTRIBUTES = "{}";

  private JsonText() {}

  /** Reads one value, and no more of the stream than the limit allows. */
  public static JsonValue parse(InputStream utf8) {
    try {
      return parse(utf8.readNBytes(Limits.REQUEST_BYTES + 1));
    } catch (IOException e) {
      throw new RefusedException(MALFORMED, WHAT + " cannot be read to its end: " + e, e);
    }
  }

  public static JsonValue parse(byte[] utf8) {
    Limits.requireSize(WHAT, utf8.length, Limits.REQUEST_BYTES);
    return parse(Utf8.decode(WHAT, utf8));
  }

  public static JsonValue parse(String text) {
    Limits.requireSize(WHAT, text.length(), Limits.REQUEST_BYTES);
    return StrictParser.parse(text);
  }

  /** The value as a String, Long, BigDecimal, Boolean, List, Map or null. */
  public static @Nullable Serializable toJava(JsonValue value) {
    return switch (value.getValueType()) {
      case NULL -> null;
      case TRUE -> true;
      case FALSE -> false;
      case STRING -> ((JsonString) value).getString();
      case NUMBER -> toNumber(((JsonNumber) value).bigDecimalValue());
      case ARRAY -> {
        ArrayList<@Nullable Serializable> list = new ArrayList<>();
        value.asJsonArray().forEach(element -> list.add(toJava(element)));
        yield list;
      }
      case OBJECT -> {
        LinkedHashMap<String, @Nullable Serializable> map = new LinkedHashMap<>();
        value.asJsonObject().forEach((name, member) -> map.put(name, toJava(member)));
        yield map;
      }
    };
  }

  private static Number toNumber(BigDecimal number) {
    if (number.scale() == 0 && number.unscaledValue().bitLength() < Long.SIZE) {
      return number.longValue();
    }
    return number;
  }

  /** An item's attributes as a JSON object. */
  public static String write(Map<String, Serializable> attributes) {
    return attributes.isEmpty() ? NO_ATTRIBUTES : AttributeWriter.write(attributes);
  }

  /** The attributes that {@link #write} wrote. */
  public static Map<String, Serializable> readMap(String json) {
    return json.equals(NO_ATTRIBUTES) ? Map.of() : toAttributes(parse(json));
  }

  /** The members of a JSON object, none of which may be null. */
  public static Map<String, Serializable> toAttributes(JsonValue json) {
    if (!(json instanceof JsonObject object)) {
      throw new RefusedException(
          MALFORMED, "The attributes must be a JSON object, not " + describe(json));
    }
    Map<String, Serializable> attributes = new LinkedHashMap<>();
    object.forEach(
        (name, member) -> {
          Serializable value = toJava(member);
          if (value == null) {
            throw new RefusedException(
                MALFORMED, "The attribute " + name + " is null; leave it out");
          }
          attributes.put(name, value);
        });
    return Collections.unmodifiableMap(attributes);
  }

  static String describe(JsonValue value) {
    return switch (value.getValueType()) {
      case OBJECT -> "an object";
      case ARRAY -> "an array";
      default -> "%.100s".formatted(value);
    };
  }
}
