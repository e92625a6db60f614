package org.signalbox.engine.config;

import jakarta.el.ELException;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.payload.JsonText;

/** Reads a member of a map, list, array, JSON text, record or bean. Public for EL's sake only. */
public final class Members {
  /** For each class, its getters, record components and fields, by name. */
  private static final ClassValue<Map<String, AccessibleObject>> READERS =
      new ClassValue<>() {
        @Override
        protected Map<String, AccessibleObject> computeValue(Class<?> type) {
          return readersOf(type);
        }
      };

  private static final Pattern GETTER = Pattern.compile("(?:get|is)(\\p{Lu})(.*)");

  private Members() {}

  /** The EL function {@code has(owner, name)}: whether the member is there, and not null. */
  public static boolean has(@Nullable Object owner, Object name) {
    return owner != null && find(owner, name).isPresent();
  }

  static Optional<Object> find(Object owner, Object name) {
    if (owner instanceof String text) {
      return inJson(JsonText.parse(text), name);
    }
    if (owner instanceof byte[] utf8) {
      return inJson(JsonText.parse(utf8), name);
    }
    if (owner instanceof Map<?, ?> map) {
      return Optional.ofNullable(map.get(name));
    }
    if (owner instanceof List<?> list) {
      return index(name, list.size()).map(list::get);
    }
    if (owner.getClass().isArray()) {
      return index(name, Array.getLength(owner)).map(index -> Array.get(owner, index));
    }
    return Optional.ofNullable(READERS.get(owner.getClass()).get(name.toString()))
        .map(reader -> read(reader, owner));
  }

  private static Optional<Object> inJson(JsonValue json, Object name) {
    if (json instanceof JsonObject object) {
      return Optional.ofNullable(object.get(name.toString())).map(JsonText::toJava);
    }
    return json instanceof JsonArray array
        ? index(name, array.size()).map(array::get).map(JsonText::toJava)
        : Optional.empty();
  }

  private static Optional<Integer> index(Object name, int size) {
    return name instanceof Number number && number.longValue() >= 0 && number.longValue() < size
        ? Optional.of(number.intValue())
        : Optional.empty();
  }

  static @Nullable Object read(AccessibleObject reader, Object owner, Object... arguments) {
    try {
      return reader instanceof Method method
          ? method.invoke(owner, arguments)
          : ((Field) reader).get(owner);
    } catch (ReflectiveOperationException e) {
      throw new ELException(reader + " threw " + Objects.requireNonNullElse(e.getCause(), e), e);
    }
  }

  /** A record's components are found as its fields. A getter wins over a field of its name. */
  private static Map<String, AccessibleObject> readersOf(Class<?> type) {
    Map<String, AccessibleObject> readers = new HashMap<>();
    for (Method method : type.getMethods()) {
      Matcher getter = GETTER.matcher(method.getName());
      if (getter.matches()
          && method.getParameterCount() == 0
          && isReadable(method, method.getModifiers())) {
        readers.put(getter.group(1).toLowerCase(Locale.ROOT) + getter.group(2), method);
      }
    }
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (isReadable(field, field.getModifiers())) {
          readers.putIfAbsent(field.getName(), field);
        }
      }
    }
    return Map.copyOf(readers);
  }

  private static boolean isReadable(AccessibleObject member, int modifiers) {
    return !Modifier.isStatic(modifiers) && member.trySetAccessible();
  }
}
