package org.signalbox.engine.payload;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.signalbox.JoinPart;

/**
 * The stored form of a join's parts. For each there is its component, its attributes as JSON, its
 * kind and its bytes, each after a four-byte length.
 */
final class PartList {
  private PartList() {}

  static byte[] write(List<Part> parts) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      for (Part part : parts) {
        for (String text :
            List.of(
                part.component(),
                JsonText.write(part.attributes()),
                part.content().kind().name())) {
          writeField(out, text.getBytes(StandardCharsets.UTF_8));
        }
        writeField(out, part.content().bytes());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static List<Part> read(byte[] bytes) {
    List<Part> parts = new ArrayList<>();
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
      while (in.available() > 0) {
        parts.add(
            new Part(
                readText(in),
                JsonText.readMap(readText(in)),
                Payload.stored(Payload.Kind.valueOf(readText(in)), in.readNBytes(in.readInt()))));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return parts;
  }

  static boolean isWantedAs(Type parameter) {
    return Types.erase(parameter).isAssignableFrom(List.class)
        && Types.erase(parameter) != Object.class;
  }

  static List<JoinPart> forHandler(byte[] bytes, ClassLoader classes) {
    return read(bytes).stream().<JoinPart>map(part -> new View(part, classes)).toList();
  }

  private static void writeField(DataOutputStream out, byte[] field) throws IOException {
    out.writeInt(field.length);
    out.write(field);
  }

  private static String readText(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
  }

  private record View(Part part, ClassLoader classes) implements JoinPart {
    @Override
    public String component() {
      return part.component();
    }

    @Override
    public Map<String, Serializable> attributes() {
      return part.attributes();
    }

    @Override
    public byte[] bytes() {
      return part.content().document(classes).clone();
    }

    @Override
    public String text() {
      return Utf8.decode("The part " + component(), part.content().document(classes));
    }

    @Override
    public <T> T as(Class<T> type) {
      return type.cast(
          Objects.requireNonNull(part.content().as(type, classes), "The part is empty"));
    }
  }
}
