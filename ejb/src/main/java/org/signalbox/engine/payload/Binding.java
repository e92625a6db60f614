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
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;

/**
 * Turns a value into the type of a parameter. JSON-B builds the application's objects. What it
 * cannot do, or does with silent loss, goes to {@link Fields} and {@link Scalars}; containers are
 * opened here so that their elements get the same care.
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
    if (Scalars.includes(raw)) {
      return Scalars.convert(json, raw);
    }
    if (raw.isArray() && !(raw == byte[].class && json instanceof JsonString)) {
      return array(json, type, raw.getComponentType());
    }
    if (raw.isAssignableFrom(ArrayList.class)) {
      return elements(json, type, Types.argument(type, 0));
    }
    if (raw.isAssignableFrom(LinkedHashSet.class)) {
      return new LinkedHashSet<>(elements(json, type, Types.argument(type, 0)));
    }
    if (raw.isAssignableFrom(LinkedHashMap.class)
        && Types.erase(Types.argument(type, 0)).isAssignableFrom(String.class)) {
      return members(json, type);
    }
    if (!Modifier.isPublic(raw.getModifiers()) && !raw.isEnum()) {
      return Fields.create(raw, expect(JsonObject.class, json, type));
    }
    if (json instanceof JsonObject object) {
      Fields.requireFit(raw, object);
    }
    return JsonBinder.fromJson(json, type);
  }

  private static Object array(JsonValue json, Type type, Class<?> component) {
    List<@Nullable Object> elements =
        elements(
            json,
            type,
            type instanceof GenericArrayType generic
                ? generic.getGenericComponentType()
                : component);
    Object array = Array.newInstance(component, elements.size());
    for (int i = 0; i < elements.size(); i++) {
      Array.set(array, i, elements.get(i));
    }
    return array;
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
    if (!shape.isInstance(json)) {
      throw mismatch(type, json);
    }
    return shape.cast(json);
  }

  static RefusedException mismatch(Type expected, JsonValue found) {
    return new RefusedException(
        MALFORMED, "expected " + expected.getTypeName() + ", found " + JsonText.describe(found));
  }
}
