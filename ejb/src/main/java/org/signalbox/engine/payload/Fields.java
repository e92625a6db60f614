package org.signalbox.engine.payload;

import static org.signalbox.RefusedException.Reason.MALFORMED;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import jakarta.json.bind.annotation.JsonbProperty;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;

/** Matches the members of a JSON object to the fields of a record or a plain class. */
final class Fields {
  private static final String JSONB_ANNOTATIONS = JsonbProperty.class.getPackageName();

  /** The fields of each class whose JSON form follows from their types alone. */
  private static final ClassValue<List<Field>> PREDICTABLE =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return lineage(type).anyMatch(Fields::isCustomized) ? List.of() : of(type);
        }
      };

  private Fields() {}

  /** Creates an object of a class that is not public, which JSON-B cannot. */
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

  /** Refuses the members that JSON-B would cut to fit their fields. */
  static void requireFit(Class<?> type, JsonObject json) {
    for (Field field : PREDICTABLE.get(type)) {
      if (json.containsKey(nameOf(field))) {
        valueOf(field, json);
      }
    }
  }

  static boolean holdsState(Field field) {
    return (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
        && !field.isSynthetic()
        && !field.getDeclaringClass().getName().startsWith("java.");
  }

  private static Object createRecord(Class<?> type, JsonObject json)
      throws ReflectiveOperationException {
    RecordComponent[] components = type.getRecordComponents();
    Class<?>[] types = new Class<?>[components.length];
    @Nullable Object[] values = new Object[components.length];
    for (int i = 0; i < components.length; i++) {
      Field field = type.getDeclaredField(components[i].getName());
      types[i] = field.getType();
      values[i] = json.containsKey(nameOf(field)) ? valueOf(field, json) : defaultOf(types[i]);
    }
    return accessible(type.getDeclaredConstructor(types)).newInstance(values);
  }

  private static Object createPlain(Class<?> type, JsonObject json)
      throws ReflectiveOperationException {
    Object instance = accessible(type.getDeclaredConstructor()).newInstance();
    for (Field field : of(type)) {
      if (json.containsKey(nameOf(field))) {
        accessible(field).set(instance, valueOf(field, json));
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

  private static @Nullable Object defaultOf(Class<?> type) {
    return Array.get(Array.newInstance(type, 1), 0);
  }

  private static String nameOf(Field field) {
    JsonbProperty renamed = field.getAnnotation(JsonbProperty.class);
    return renamed == null || renamed.value().isEmpty() ? field.getName() : renamed.value();
  }

  private static List<Field> of(Class<?> type) {
    return lineage(type)
        .flatMap(owner -> Arrays.stream(owner.getDeclaredFields()))
        .filter(Fields::holdsState)
        .toList();
  }

  private static Stream<Class<?>> lineage(Class<?> type) {
    return Stream.iterate(type, Objects::nonNull, Class::getSuperclass);
  }

  /** Whether an adapter, a format or a creator has a say in how the class is read. */
  private static boolean isCustomized(Class<?> type) {
    return Stream.<AnnotatedElement[]>of(
            new AnnotatedElement[] {type, type.getPackage()},
            type.getDeclaredFields(),
            type.getDeclaredMethods(),
            type.getDeclaredConstructors())
        .flatMap(Arrays::stream)
        .filter(Objects::nonNull)
        .flatMap(element -> Arrays.stream(element.getAnnotations()))
        .anyMatch(
            annotation ->
                !(annotation instanceof JsonbProperty)
                    && annotation.annotationType().getPackageName().equals(JSONB_ANNOTATIONS));
  }

  private static <T extends AccessibleObject> T accessible(T member) {
    member.setAccessible(true);
    return member;
  }
}
