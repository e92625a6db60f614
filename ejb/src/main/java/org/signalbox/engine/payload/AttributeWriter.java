package org.signalbox.engine.payload;

import static org.signalbox.RefusedException.Reason.MALFORMED;
import static org.signalbox.RefusedException.Reason.TOO_LARGE;

import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;

/** Writes attributes as JSON, refusing values that would not come back as they were. */
final class AttributeWriter {
  private static final String WHAT = "The attributes' JSON";

  private int values;

  private AttributeWriter() {}

  static String write(Map<String, Serializable> attributes) {
    AttributeWriter writer = new AttributeWriter();
    JsonObjectBuilder object = JsonText.BUILDERS.createObjectBuilder();
    attributes.forEach((name, value) -> object.add(name, writer.toJson(name, value, 1)));
    String json = object.build().toString();
    Limits.requireSize(WHAT, Utf8.encode(WHAT, json).length, Limits.ATTRIBUTES_BYTES);
    return json;
  }

  private JsonValue toJson(String attribute, @Nullable Object value, int depth) {
    // Each value takes at least a byte, so this stops a huge graph before it is built.
    Limits.requireSize(WHAT, ++values, Limits.ATTRIBUTES_BYTES);
    if (value == null && depth > 1) {
      return JsonValue.NULL;
    }
    if (value instanceof String text) {
      return JsonText.PROVIDER.createValue(text);
    }
    if (value instanceof Boolean flag) {
      return flag ? JsonValue.TRUE : JsonValue.FALSE;
    }
    if (value instanceof Number number) {
      return number(attribute, number.toString());
    }
    if (depth == Limits.DEPTH) {
      throw new RefusedException(
          TOO_LARGE,
          "The attribute " + attribute + " is nested deeper than " + Limits.DEPTH + " levels");
    }
    if (value instanceof List<?> list) {
      JsonArrayBuilder array = JsonText.BUILDERS.createArrayBuilder();
      list.forEach(element -> array.add(toJson(attribute, element, depth + 1)));
      return array.build();
    }
    if (value instanceof Map<?, ?> map
        && map.keySet().stream().allMatch(String.class::isInstance)) {
      JsonObjectBuilder object = JsonText.BUILDERS.createObjectBuilder();
      map.forEach(
          (name, member) -> object.add((String) name, toJson(attribute, member, depth + 1)));
      return object.build();
    }
    throw notJson(attribute, value == null ? "null" : "a " + value.getClass().getTypeName());
  }

  private static JsonValue number(String attribute, String digits) {
    try {
      if (StrictParser.isModest(digits)) {
        return JsonText.PROVIDER.createValue(new BigDecimal(digits));
      }
    } catch (NumberFormatException e) {
      throw notJson(attribute, digits);
    }
    throw new RefusedException(
        TOO_LARGE, "The attribute " + attribute + " holds too large a number");
  }

  private static RefusedException notJson(String attribute, String found) {
    return new RefusedException(
        MALFORMED,
        "The attribute "
            + attribute
            + " holds "
            + found
            + "; expected a string, number, boolean, list, or map with string keys");
  }
}
