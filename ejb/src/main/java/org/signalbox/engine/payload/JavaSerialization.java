package org.signalbox.engine.payload;

import static org.signalbox.RefusedException.Reason.MALFORMED;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;

/** Java serialization, confined by an {@link AdmissionFilter}. */
final class JavaSerialization {
  private JavaSerialization() {}

  static byte[] write(Serializable value) {
    LimitedBuffer buffer = new LimitedBuffer();
    try (ObjectOutputStream out = new ObjectOutputStream(buffer)) {
      out.writeObject(value);
    } catch (RefusedException e) {
      throw e;
    } catch (NotSerializableException e) {
      throw new RefusedException(
          MALFORMED, "The input holds a " + e.getMessage() + ", which is not Serializable", e);
    } catch (IOException | RuntimeException e) {
      throw new RefusedException(MALFORMED, "The input cannot be serialized: " + e, e);
    } catch (StackOverflowError e) {
      throw AdmissionFilter.tooDeep();
    }
    byte[] bytes = buffer.toByteArray();
    // Only reading shows every reason why a worker could not, and the sender should hear it now.
    read(
        bytes,
        Objects.requireNonNullElse(
            Thread.currentThread().getContextClassLoader(), Payload.class.getClassLoader()));
    return bytes;
  }

  static @Nullable Object read(byte[] bytes, ClassLoader classes) {
    AdmissionFilter filter = new AdmissionFilter(classes, bytes.length);
    try (ObjectInputStream in = new ApplicationInput(bytes, classes)) {
      in.setObjectInputFilter(filter);
      return in.readObject();
    } catch (IOException
        | ClassNotFoundException
        | RuntimeException
        | LinkageError
        | StackOverflowError e) {
      throw filter
          .refusal()
          .orElseGet(
              () ->
                  new RefusedException(
                      MALFORMED, "The Java object cannot be deserialized: " + e, e));
    }
  }

  private static final class ApplicationInput extends ObjectInputStream {
    private final ClassLoader classes;

    ApplicationInput(byte[] bytes, ClassLoader classes) throws IOException {
      super(new ByteArrayInputStream(bytes));
      this.classes = classes;
    }

    @Override
    protected Class<?> resolveClass(ObjectStreamClass description)
        throws IOException, ClassNotFoundException {
      try {
        return Class.forName(description.getName(), false, classes);
      } catch (ClassNotFoundException e) {
        // A thread that the application started itself may have a loader that cannot see it.
        return super.resolveClass(description);
      }
    }
  }
}
