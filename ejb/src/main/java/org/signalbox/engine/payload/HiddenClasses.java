package org.signalbox.engine.payload;

import static org.signalbox.RefusedException.Reason.MALFORMED;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import jakarta.json.bind.annotation.JsonbProperty;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;

/** Creates records and plain classes that are not public, which JSON-B cannot reach. */
final class HiddenClasses {
  private HiddenClasses() {}

  static Object create(Class<?> type, JsonObject json) {
    try {
      return type.isRecord() ? createRecord(type, json) : createPlain(type, json);
    } catch (InvocationTargetException e) {
      throw new RefusedException(MALFORMED, "its constructor threw " + e.getCause(), e);
    } catch (ReflectiveOperationException | InaccessibleObjectException e) {
      throw new RefusedException(
          MALFORMED,
          type.getName() + " must be a record or have a constructor without parameters",
          e);
    }
  }

  private static Object createRecord(Class<?> type, JsonObject json)
      throws ReflectiveOperationException {
    RecordComponent[] components = type.getRecordComponents();
    Class<?>[] types = new Class<?>[components.length];
    @Nullable Object[] values = new Object[components.length];
    for (int i = 0; i < components.length; i++) {
      Field field = type.getDeclaredField(components[i].getName());
      types[i] = field.getType();
      values[i] =
          json.containsKey(nameOf(field))
              ? valueOf(field, json)
              : Array.get(Array.newInstance(types[i], 1), 0);
    }
    return accessible(type.getDeclaredConstructor(types)).newInstance(values);
  }

  private static Object createPlain(Class<?> type, JsonObject json)
      throws ReflectiveOperationException {
    Object instance = accessible(type.getDeclaredConstructor()).newInstance();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (JsonBinder.holdsState(field) && json.containsKey(nameOf(field))) {
          accessible(field).set(instance, valueOf(field, json));
        }
      }
    }
    return instance;
  }

  private static @Nullable Object valueOf(Field field, JsonObject json) {
    try {
      return Binding.fromJson(
          json.getOrDefault(nameOf(field), JsonValue.NULL), field.getGenericType());
    } catch (RefusedException e) {
      throw new RefusedException(e.reason(), nameOf(field) + ": " + e.getMessage(), e);
    }
  }

  private static String nameOf(Field field) {
    JsonbProperty renamed = field.getAnnotation(JsonbProperty.class);
    return renamed == null || renamed.value().isEmpty() ? field.getName() : renamed.value();
  }

  private static <T extends AccessibleObject> T accessible(T member) {
    member.setAccessible(true);
    return member;
  }
}
