package org.signalbox.engine.payload;

import java.lang.invoke.MethodType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Questions about the generic type of a parameter. */
final class Types {
  private Types() {}

  static Class<?> erase(Type type) {
    if (type instanceof ParameterizedType generic) {
      return erase(generic.getRawType());
    }
    if (type instanceof GenericArrayType array) {
      return erase(array.getGenericComponentType()).arrayType();
    }
    if (type instanceof WildcardType wildcard) {
      return erase(wildcard.getUpperBounds()[0]);
    }
    if (type instanceof TypeVariable<?> variable) {
      return erase(variable.getBounds()[0]);
    }
    return (Class<?>) type;
  }

  static Class<?> box(Class<?> type) {
    return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
  }

  /** The type argument at {@code index}; Object for a raw type. */
  static Type argument(Type type, int index) {
    return type instanceof ParameterizedType generic
            && index < generic.getActualTypeArguments().length
        ? generic.getActualTypeArguments()[index]
        : Object.class;
  }

  /** Whether a parameter takes the value as it is, down to the elements of collections. */
  static boolean accepts(Type type, @Nullable Object value) {
    Class<?> raw = erase(type);
    if (value == null) {
      return !raw.isPrimitive();
    }
    if (!box(raw).isInstance(value)) {
      return false;
    }
    if (type instanceof ParameterizedType && raw.getName().startsWith("java.")) {
      if (value instanceof Collection<?> elements) {
        return acceptsAll(argument(type, 0), elements);
      }
      if (value instanceof Map<?, ?> map) {
        return acceptsAll(argument(type, 0), map.keySet())
            && acceptsAll(argument(type, 1), map.values());
      }
    }
    return true;
  }

  private static boolean acceptsAll(Type type, Collection<?> values) {
    return values.stream().allMatch(value -> accepts(type, value));
  }
}
