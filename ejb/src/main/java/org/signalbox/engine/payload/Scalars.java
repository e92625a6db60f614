package org.signalbox.engine.payload;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;
import java.util.function.Function;

/** Exact conversions, where JSON-B would make 1 of 1.5 and false of "yes". */
final class Scalars {
  private static final Map<Class<?>, Function<String, Object>> PARSERS =
      Map.of(
          String.class, text -> text,
          Boolean.class, Scalars::flag,
          Character.class, Scalars::character,
          Byte.class, text -> number(text).byteValueExact(),
          Short.class, text -> number(text).shortValueExact(),
          Integer.class, text -> number(text).intValueExact(),
          Long.class, text -> number(text).longValueExact(),
          BigInteger.class, text -> number(text).toBigIntegerExact(),
          BigDecimal.class, Scalars::number);

  private Scalars() {}

  static boolean includes(Class<?> type) {
    Class<?> boxed = Types.box(type);
    return PARSERS.containsKey(boxed) || boxed == Float.class || boxed == Double.class;
  }

  /** A number or a boolean may be written as a string, and the other way round. */
  static Object convert(JsonValue json, Class<?> type) {
    if (json instanceof JsonObject || json instanceof JsonArray) {
      throw Binding.mismatch(type, json);
    }
    String text = json instanceof JsonString string ? string.getString() : json.toString();
    Class<?> boxed = Types.box(type);
    try {
      return PARSERS.getOrDefault(boxed, digits -> floating(digits, boxed)).apply(text);
    } catch (ArithmeticException | IllegalArgumentException e) {
      throw Binding.mismatch(type, json);
    }
  }

  private static Number floating(String text, Class<?> type) {
    BigDecimal exact = number(text);
    Number rounded =
        type == Float.class ? (Number) exact.floatValue() : (Number) exact.doubleValue();
    require(Double.isFinite(rounded.doubleValue()));
    return rounded;
  }

  private static BigDecimal number(String text) {
    require(StrictParser.isModest(text));
    return new BigDecimal(text);
  }

  private static boolean flag(String text) {
    require(text.equals("true") || text.equals("false"));
    return Boolean.parseBoolean(text);
  }

  private static char character(String text) {
    require(text.length() == 1);
    return text.charAt(0);
  }

  private static void require(boolean fits) {
    if (!fits) {
      throw new IllegalArgumentException();
    }
  }
}
