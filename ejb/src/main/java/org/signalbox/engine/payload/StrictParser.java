package org.signalbox.engine.payload;

import static org.signalbox.RefusedException.Reason.MALFORMED;
import static org.signalbox.RefusedException.Reason.TOO_LARGE;

import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonException;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import jakarta.json.stream.JsonLocation;
import jakarta.json.stream.JsonParser;
import jakarta.json.stream.JsonParserFactory;
import java.io.StringReader;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;

/** Builds exactly one JSON value, checking each limit before it spends memory or time. */
final class StrictParser {
  private static final JsonParserFactory PARSERS = JsonText.PROVIDER.createParserFactory(Map.of());

  private final JsonParser parser;
  private int values;

  private StrictParser(JsonParser parser) {
    this.parser = parser;
  }

  static JsonValue parse(String text) {
    if (text.isBlank()) {
      throw new RefusedException(MALFORMED, "Expected JSON, found nothing");
    }
    try (JsonParser parser = PARSERS.createParser(new StringReader(text))) {
      return new StrictParser(parser).document();
    }
  }

  private JsonValue document() {
    try {
      JsonValue value = value(parser.next(), 0);
      if (parser.hasNext()) {
        throw refusal(MALFORMED, "more follows the first value");
      }
      return value;
    } catch (JsonException e) {
      throw refusal(
          MALFORMED, String.valueOf(e.getMessage()).replaceAll(" at \\(line no=[^)]*\\)", ""));
    }
  }

  private JsonValue value(JsonParser.Event event, int depth) {
    if (++values > Limits.VALUES) {
      throw refusal(TOO_LARGE, "more than " + Limits.VALUES + " values");
    }
    return switch (event) {
      case START_OBJECT -> object(deeper(depth));
      case START_ARRAY -> array(deeper(depth));
      case VALUE_STRING -> JsonText.PROVIDER.createValue(string());
      case VALUE_NUMBER -> number();
      default -> parser.getValue();
    };
  }

  private int deeper(int depth) {
    if (depth == Limits.DEPTH) {
      throw refusal(TOO_LARGE, "nested deeper than " + Limits.DEPTH + " levels");
    }
    return depth + 1;
  }

  private JsonValue object(int depth) {
    JsonObjectBuilder object = JsonText.BUILDERS.createObjectBuilder();
    Set<String> names = new HashSet<>();
    while (parser.next() != JsonParser.Event.END_OBJECT) {
      String name = string();
      if (!names.add(name)) {
        throw refusal(MALFORMED, "the name \"%.100s\" is given twice".formatted(name));
      }
      object.add(name, value(parser.next(), depth));
    }
    return object.build();
  }

  private JsonValue array(int depth) {
    JsonArrayBuilder array = JsonText.BUILDERS.createArrayBuilder();
    for (var event = parser.next(); event != JsonParser.Event.END_ARRAY; event = parser.next()) {
      array.add(value(event, depth));
    }
    return array.build();
  }

  private String string() {
    try {
      return Utf8.requireEncodable("a string", parser.getString());
    } catch (RefusedException e) {
      throw refusal(e.reason(), String.valueOf(e.getMessage()));
    }
  }

  private JsonValue number() {
    String digits = parser.getString();
    if (!isModest(digits)) {
      throw refusal(TOO_LARGE, "a number's length or exponent is beyond " + Limits.NUMBER_DIGITS);
    }
    return parser.getValue();
  }

  /** Arithmetic on a number such as 1e999999999 would take minutes and gigabytes. */
  static boolean isModest(String number) {
    int exponent = Math.max(number.indexOf('e'), number.indexOf('E'));
    return number.length() <= Limits.NUMBER_DIGITS
        && (exponent < 0
            || Math.abs(Double.parseDouble(number.substring(exponent + 1)))
                <= Limits.NUMBER_DIGITS);
  }

  private RefusedException refusal(Reason reason, String cause) {
    JsonLocation at = parser.getLocation();
    return new RefusedException(
        reason,
        "Bad JSON near line %s, column %s: %s"
            .formatted(at.getLineNumber(), at.getColumnNumber(), cause));
  }
}
