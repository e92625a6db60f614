package org.signalbox.engine.application;

import jakarta.json.JsonValue;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.engine.payload.Payload;
import org.signalbox.tymeac.TymeacInterface;

/** Calls a handler with payloads, and stores what it returns. It needs no server. */
public final class Invocations {
  private Invocations() {}

  /** Binds as many payloads as the method has parameters. */
  public static @Nullable Object[] bind(Method method, ClassLoader classes, Payload... payloads) {
    Type[] types = method.getGenericParameterTypes();
    @Nullable Object[] arguments = new Object[types.length];
    try {
      for (int i = 0; i < types.length; i++) {
        arguments[i] = payloads[i].as(types[i], classes);
      }
    } catch (RefusedException e) {
      throw new PermanentFailure(
          "The input does not fit %s: %s".formatted(nameOf(method), e.getMessage()), e);
    }
    return arguments;
  }

  /** Throws what the method throws. */
  public static Payload invoke(
      Method method, @Nullable Object instance, @Nullable Object[] arguments) throws Throwable {
    try {
      return stored(method.invoke(instance, arguments));
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  /** Calls a processing class's {@code main}. */
  public static Payload invokeMain(
      Method main, Payload input, TymeacInterface server, ClassLoader classes) throws Throwable {
    @Nullable Object[] args = {input.as(Object.class, classes), server};
    return invoke(main, null, new Object[] {args});
  }

  static String nameOf(Method method) {
    return method.getDeclaringClass().getName() + "." + method.getName();
  }

  private static Payload stored(@Nullable Object result) {
    try {
      if (result instanceof JsonValue json) {
        return Payload.json(json);
      } else if (result == null || result instanceof Serializable) {
        return Payload.of((Serializable) result);
      }
    } catch (RefusedException e) {
      throw new PermanentFailure("The handler's result cannot be stored: " + e.getMessage(), e);
    }
    throw new PermanentFailure(
        "The handler's result cannot be stored: %s is not Serializable"
            .formatted(result.getClass().getName()),
        null);
  }
}
