package org.signalbox.kit;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Java values as JSON and back, in the forms that handlers know. */
final class Values {
  private static final Map<Class<?>, Function<String, ?>> TIMES =
      Map.of(
          Instant.class, Instant::parse,
          Duration.class, Duration::parse,
          LocalDate.class, LocalDate::parse,
          LocalTime.class, LocalTime::parse,
          LocalDateTime.class, LocalDateTime::parse,
          OffsetDateTime.class, OffsetDateTime::parse,
          ZonedDateTime.class, ZonedDateTime::parse);

  private static final Gson GSON = gson();

  private Values() {}

  static JsonElement toJson(@Nullable Object value) {
    return GSON.toJsonTree(value);
  }

  static <T> T as(Class<T> type, JsonElement json) {
    return GSON.fromJson(json, type);
  }

  private static Gson gson() {
    GsonBuilder gson = new GsonBuilder().serializeNulls().setObjectToNumberStrategy(Values::number);
    JsonSerializer<Object> writer = (time, type, context) -> new JsonPrimitive(time.toString());
    TIMES.forEach(
        (time, parser) -> {
          JsonDeserializer<Object> reader =
              (json, type, context) -> parser.apply(json.getAsString());
          gson.registerTypeAdapter(time, writer).registerTypeAdapter(time, reader);
        });
    return gson.create();
  }

  private static Number number(JsonReader json) throws IOException {
    BigDecimal number = new BigDecimal(json.nextString());
    if (number.scale() == 0 && number.toBigInteger().bitLength() < Long.SIZE) {
      return number.longValue();
    }
    return number;
  }
}
