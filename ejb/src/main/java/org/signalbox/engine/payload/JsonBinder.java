package org.signalbox.engine.payload;

import static org.signalbox.RefusedException.Reason.MALFORMED;

import jakarta.json.JsonValue;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import jakarta.json.bind.JsonbConfig;
import jakarta.json.bind.config.BinaryDataStrategy;
import jakarta.json.bind.config.PropertyVisibilityStrategy;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;

/** The one JSON-B instance, with its failures turned into refusals. */
final class JsonBinder {
  private static final Jsonb JSONB =
      JsonbBuilder.newBuilder()
          .withProvider(JsonText.PROVIDER)
          .withConfig(
              new JsonbConfig()
                  .withBinaryDataStrategy(BinaryDataStrategy.BASE_64)
                  .withPropertyVisibilityStrategy(new AllFields()))
          .build();

  private JsonBinder() {}

  static @Nullable Object fromJson(JsonValue json, Type type) {
    try {
      return JSONB.fromJson(json.toString(), type);
    } catch (RuntimeException | LinkageError e) {
      throw refusal(e);
    }
  }

  static JsonValue toJson(@Nullable Object value) {
    if (value == null) {
      return JsonValue.NULL;
    }
    LimitedBuffer buffer = new LimitedBuffer();
    try {
      JSONB.toJson(value, buffer);
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      throw refusal(e);
    }
    return JsonText.parse(buffer.toByteArray());
  }

  /** JSON-B names the property in the outer exception, and the cause in the innermost. */
  private static RefusedException refusal(Throwable failure) {
    Throwable root = failure;
    for (int depth = 0; root.getCause() != null && depth < Limits.DEPTH; depth++) {
      root = root.getCause();
    }
    String message =
        failure.getCause() == null ? failure.toString() : failure.getMessage() + " (" + root + ")";
    return new RefusedException(MALFORMED, "%.1000s".formatted(message), failure);
  }

  /** By default, JSON-B silently skips a field that is not public and has no public setter. */
  private static final class AllFields implements PropertyVisibilityStrategy {
    @Override
    public boolean isVisible(Field field) {
      return Fields.holdsState(field);
    }

    @Override
    public boolean isVisible(Method method) {
      return Modifier.isPublic(method.getModifiers() & method.getDeclaringClass().getModifiers());
    }
  }
}
