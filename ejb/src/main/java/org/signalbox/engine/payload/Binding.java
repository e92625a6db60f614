package org.signalbox.engine.payload;

import static org.signalbox.RefusedException.Reason.MALFORMED;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;

/**
 * Turns a value into the type of a parameter. JSON-B does the work, except for what it cannot:
 * {@code Serializable}, classes that are not public, and containers of either.
 */
final class Binding {
  private Binding() {}

  static @Nullable Object fromNothing(Class<?> type) {
    if (type.isPrimitive()) {
      throw new RefusedException(MALFORMED, "expected " + type + ", found no value");
    }
    return type == Serializable[].class ? new Serializable[0] : null;
  }

  static @Nullable Object fromJava(@Nullable Object value, Type type) {
    if (Types.accepts(type, value)) {
      return value;
    }
    if (value == null) {
      return fromNothing(Types.erase(type));
    }
    if (value instanceof Map
        || value instanceof Collection
        || value instanceof Number
        || value.getClass().isArray()) {
      return fromJson(JsonBinder.toJson(value), type);
    }
    throw new RefusedException(MALFORMED, "found a " + value.getClass().getTypeName());
  }

  static @Nullable Object fromJson(JsonValue json, Type type) {
    Class<?> raw = Types.erase(type);
    if (JsonValue.class.isAssignableFrom(raw)) {
      return expect(raw, json, type);
    }
    if (json.getValueType() == JsonValue.ValueType.NULL) {
      return fromNothing(raw);
    }
    if (raw == Object.class || raw == Serializable.class) {
      return JsonText.toJava(json);
    }
    if (raw == String.class && json instanceof JsonString text) {
      return text.getString();
    }
    if (raw == boolean.class || raw == Boolean.class) {
      return expect(Boolean.class, JsonText.toJava(json), type, json);
    }
    if (raw.isArray() && !raw.getComponentType().isPrimitive()) {
      Type element =
          type instanceof GenericArrayType array
              ? array.getGenericComponentType()
              : raw.getComponentType();
      return elements(json, type, element)
          .toArray(size -> (Object[]) Array.newInstance(raw.getComponentType(), size));
    }
    if (raw == List.class || raw == Collection.class) {
      return elements(json, type, Types.argument(type, 0));
    }
    if (raw == Set.class) {
      return new LinkedHashSet<>(elements(json, type, Types.argument(type, 0)));
    }
    if (raw == Map.class && Types.erase(Types.argument(type, 0)).isAssignableFrom(String.class)) {
      return members(json, type);
    }
    if (!Modifier.isPublic(raw.getModifiers()) && !raw.isEnum()) {
      return HiddenClasses.create(raw, expect(JsonObject.class, json, type));
    }
    return JsonBinder.fromJson(json, type);
  }

  private static List<@Nullable Object> elements(JsonValue json, Type type, Type elementType) {
    List<@Nullable Object> list = new ArrayList<>();
    expect(JsonArray.class, json, type)
        .forEach(element -> list.add(fromJson(element, elementType)));
    return list;
  }

  private static Map<String, @Nullable Object> members(JsonValue json, Type type) {
    Type memberType = Types.argument(type, 1);
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    expect(JsonObject.class, json, type)
        .forEach((name, member) -> map.put(name, fromJson(member, memberType)));
    return map;
  }

  private static <T> T expect(Class<T> shape, JsonValue json, Type type) {
    return expect(shape, json, type, json);
  }

  private static <T> T expect(Class<T> shape, @Nullable Object value, Type type, JsonValue json) {
    if (!shape.isInstance(value)) {
      throw new RefusedException(
          MALFORMED, "expected " + type.getTypeName() + ", found " + JsonText.describe(json));
    }
    return shape.cast(value);
  }
}
