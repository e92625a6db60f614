package org.signalbox.engine.payload;

import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonValue;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function's results, as its output agent takes them. */
final class Results {
  private Results() {}

  /** An {@code Object[]}, unless the parameter is another array, a list or anything JSON fits. */
  static @Nullable Object bind(List<Part> results, Type type, ClassLoader classes) {
    Class<?> raw = Types.erase(type);
    if (raw.isAssignableFrom(Object[].class)) {
      return array(results, Object.class, classes);
    } else if (raw.isArray()) {
      return array(results, raw.getComponentType(), classes);
    } else if (raw.isAssignableFrom(ArrayList.class)) {
      return results.stream()
          .map(part -> part.content().as(Types.argument(type, 0), classes))
          .toList();
    }
    return Binding.fromJson(toJson(results, classes), type);
  }

  static JsonValue toJson(List<Part> results, ClassLoader classes) {
    JsonArrayBuilder array = JsonText.BUILDERS.createArrayBuilder();
    results.forEach(part -> array.add(part.content().toJson(classes)));
    return array.build();
  }

  private static Object array(List<Part> results, Class<?> element, ClassLoader classes) {
    Object array = Array.newInstance(element, results.size());
    for (int i = 0; i < results.size(); i++) {
      Array.set(array, i, results.get(i).content().as(element, classes));
    }
    return array;
  }
}
