package org.signalbox.web;

import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import jakarta.json.JsonValue.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.SendOptions;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.OptionText;

/** The JSON shape of one piece of work: the field for its input, and those of its address. */
record Submission(String inputField, Set<String> addressFields) {
  private static final List<String> OPTION_FIELDS =
      List.of("key", "group", "priority", "runAt", "attributes");

  Envelope read(JsonValue json, String caller) {
    if (!(json instanceof JsonObject object)) {
      throw malformed(
          "Expected an object with the fields %s, found %s"
              .formatted(fields(), json.getValueType()));
    }
    for (String name : object.keySet()) {
      if (!name.equals(inputField)
          && !OPTION_FIELDS.contains(name)
          && !addressFields.contains(name)) {
        throw malformed("Unknown field '%.100s'. The fields are %s".formatted(name, fields()));
      }
    }
    Map<String, String> address = new HashMap<>();
    addressFields.forEach(name -> address.compute(name, (key, absent) -> text(object, name)));
    JsonValue input = field(object, inputField);
    return new Envelope(
        input == null ? Payload.NONE : Payload.json(input), options(object), address, caller);
  }

  private static SendOptions options(JsonObject object) {
    JsonValue attributes = field(object, "attributes");
    return new SendOptions(
        text(object, "key"),
        text(object, "group"),
        OptionText.priority(text(object, "priority")),
        OptionText.runAt(text(object, "runAt")),
        attributes == null ? Map.of() : JsonText.toAttributes(attributes));
  }

  /** A string or number as its text. Only {@code args} may be structured. */
  private static @Nullable String text(JsonObject object, String name) {
    JsonValue value = field(object, name);
    if (value == null || name.equals("args") || value.getValueType() == ValueType.NUMBER) {
      return Objects.toString(value, null);
    } else if (value instanceof JsonString string) {
      return string.getString();
    }
    throw malformed(
        "`%s` must be a string or a number, but is %s".formatted(name, value.getValueType()));
  }

  private static @Nullable JsonValue field(JsonObject object, String name) {
    JsonValue value = object.get(name);
    return JsonValue.NULL.equals(value) ? null : value;
  }

  private Set<String> fields() {
    Set<String> all = new TreeSet<>(OPTION_FIELDS);
    all.add(inputField);
    all.addAll(addressFields);
    return all;
  }

  private static RefusedException malformed(String message) {
    return new RefusedException(Reason.MALFORMED, message);
  }
}
