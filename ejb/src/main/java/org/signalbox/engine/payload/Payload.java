package org.signalbox.engine.payload;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.Serializable;
import java.lang.reflect.Type;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;

/** An item's input as it is stored. Its methods refuse with a {@link RefusedException}. */
public final class Payload {
  /** How the bytes are to be read. */
  public enum Kind {
    NONE,
    TEXT,
    BYTES,
    JSON,
    JAVA,
    /** The parts of a join. */
    PARTS,
    /** The results of a function's queues, stored like parts. */
    RESULTS
  }

  public static final Payload NONE = new Payload(Kind.NONE, new byte[0]);

  private final Kind kind;
  private final byte[] bytes;

  private Payload(Kind kind, byte[] bytes) {
    this.kind = kind;
    this.bytes = bytes;
  }

  /** A payload that is already in its stored form. It takes over the array, and checks nothing. */
  public static Payload stored(Kind kind, byte[] bytes) {
    return new Payload(kind, bytes);
  }

  /** Text and bytes as they are, anything else by Java serialization. */
  public static Payload of(@Nullable Serializable value) {
    if (value == null) {
      return NONE;
    }
    if (value instanceof String text) {
      return limited(Kind.TEXT, Utf8.encode("The input", text));
    }
    if (value instanceof byte[] bytes) {
      return limited(Kind.BYTES, bytes.clone());
    }
    return new Payload(Kind.JAVA, JavaSerialization.write(value));
  }

  public static Payload json(JsonValue value) {
    return limited(Kind.JSON, Utf8.encode("The input", value.toString()));
  }

  /** The parts of a join, which has a size limit of its own. */
  public static Payload ofParts(List<Part> parts) {
    return new Payload(Kind.PARTS, PartList.write(parts));
  }

  private static Payload limited(Kind kind, byte[] bytes) {
    Payload payload = new Payload(kind, bytes);
    payload.requireWithinLimit();
    return payload;
  }

  /** For a payload that came from {@link #stored}. */
  public void requireWithinLimit() {
    Limits.requireSize("The input", bytes.length, Limits.PAYLOAD_BYTES);
  }

  public Kind kind() {
    return kind;
  }

  /** Of the kinds {@code PARTS} and {@code RESULTS}. */
  public List<Part> parts() {
    return PartList.read(bytes);
  }

  /** The stored form. It is not a copy: do not change it. */
  public byte[] bytes() {
    return bytes;
  }

  /** A fresh value for a handler's parameter of the given type. */
  public @Nullable Object as(Type parameterType, ClassLoader classes) {
    Class<?> raw = Types.erase(parameterType);
    try {
      return switch (kind) {
        case NONE -> Binding.fromNothing(raw);
        case TEXT -> raw.isAssignableFrom(String.class) ? text() : bytesAs(parameterType, raw);
        case BYTES -> bytesAs(parameterType, raw);
        case JSON -> Binding.fromJson(JsonText.parse(bytes), parameterType);
        case JAVA -> Binding.fromJava(JavaSerialization.read(bytes, classes), parameterType);
        case RESULTS -> Results.bind(parts(), parameterType, classes);
        case PARTS ->
            PartList.isWantedAs(parameterType)
                ? PartList.forHandler(bytes, classes)
                : stored(Kind.TEXT, document(classes)).as(parameterType, classes);
      };
    } catch (RefusedException e) {
      throw new RefusedException(
          e.reason(),
          "The input cannot be read as " + parameterType.getTypeName() + ": " + e.getMessage(),
          e);
    }
  }

  private @Nullable Object bytesAs(Type type, Class<?> raw) {
    if (raw.isAssignableFrom(byte[].class)) {
      return bytes.clone();
    }
    return raw.isAssignableFrom(String.class)
        ? Utf8.decode("it", bytes)
        : Binding.fromJson(JsonText.parse(bytes), type);
  }

  /** The payload as the content of a file or a message. It may not be a copy. */
  public byte[] document(ClassLoader classes) {
    return switch (kind) {
      case NONE, TEXT, BYTES -> bytes;
      case JSON ->
          bytes[0] == '"'
              ? ((JsonString) JsonText.parse(bytes)).getString().getBytes(UTF_8)
              : bytes;
      case JAVA ->
          JsonBinder.toJson(JavaSerialization.read(bytes, classes)).toString().getBytes(UTF_8);
      case RESULTS -> toJson(classes).toString().getBytes(UTF_8);
      case PARTS -> Aggregate.of(parts(), classes).getBytes(UTF_8);
    };
  }

  /** The payload for display, bytes as base64. If it cannot be shown, a string that says why. */
  public JsonValue toJson(ClassLoader classes) {
    try {
      return switch (kind) {
        case NONE -> JsonValue.NULL;
        case TEXT -> JsonText.PROVIDER.createValue(text());
        case BYTES -> JsonText.PROVIDER.createValue(Base64.getEncoder().encodeToString(bytes));
        case JSON -> JsonText.parse(bytes);
        case JAVA -> JsonBinder.toJson(JavaSerialization.read(bytes, classes));
        case RESULTS -> Results.toJson(parts(), classes);
        case PARTS -> stored(Kind.TEXT, document(classes)).toJson(classes);
      };
    } catch (RefusedException e) {
      return JsonText.PROVIDER.createValue(this + " that cannot be shown: " + e.getMessage());
    }
  }

  private String text() {
    return new String(bytes, UTF_8);
  }

  @Override
  public String toString() {
    return kind + " payload of " + bytes.length + " bytes";
  }
}
