package org.signalbox.engine.payload;

import static org.signalbox.RefusedException.Reason.MALFORMED;
import static org.signalbox.RefusedException.Reason.TOO_LARGE;

import java.io.ObjectInputFilter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RoutingEvent;
import org.signalbox.engine.queue.Status;

/** Admits JDK value types and the application's own classes to one stream, within the limits. */
final class AdmissionFilter implements ObjectInputFilter {
  private static final ObjectInputFilter JDK_VALUES =
      ObjectInputFilter.Config.createFilter(
          """
          java.lang.Boolean;java.lang.Byte;java.lang.Character;java.lang.Short;java.lang.Integer;\
          java.lang.Long;java.lang.Float;java.lang.Double;java.lang.Number;java.lang.Enum;\
          java.lang.Object;java.lang.Record;java.lang.String*;java.math.*;java.time.**;java.util.*;\
          java.util.concurrent.Concurrent*;java.util.concurrent.CopyOnWrite*;\
          java.util.concurrent.atomic.*;java.util.concurrent.locks.ReentrantLock*;\
          java.util.concurrent.locks.Abstract*;sun.util.calendar.ZoneInfo;java.net.URI;\
          java.sql.Date;java.sql.Time;java.sql.Timestamp\
          """);

  /** Libraries that are packaged with the application, and so share its class loader. */
  private static final List<String> BUNDLED =
      List.of(
          "com.cronutils.",
          "com.fasterxml.",
          "com.sun.",
          "com.zaxxer.",
          "io.smallrye.",
          "jakarta.",
          "net.bytebuddy.",
          "org.antlr.",
          "org.eclipse.angus.",
          "org.flywaydb.",
          "org.glassfish.",
          "org.hibernate.",
          "org.jboss.",
          "org.postgresql.",
          "org.slf4j.",
          "tools.jackson.");

  /** Hash tables announce their capacity, which in a short stream can exceed its length. */
  private static final int SPARE_CAPACITY = 1 << 16;

  private final ClassLoader classes;
  private final int longestArray;
  private @Nullable RefusedException refusal;

  AdmissionFilter(ClassLoader classes, int streamLength) {
    this.classes = classes;
    this.longestArray = streamLength + SPARE_CAPACITY;
  }

  static RefusedException tooDeep() {
    return new RefusedException(
        TOO_LARGE, "The Java object is nested deeper than " + Limits.DEPTH + " levels");
  }

  /** Why the stream was rejected, which the stream's own exception does not say. */
  Optional<RefusedException> refusal() {
    return Optional.ofNullable(refusal);
  }

  @Override
  public Status checkInput(FilterInfo info) {
    if (info.depth() > Limits.DEPTH) {
      return reject(tooDeep());
    }
    if (info.references() > Limits.VALUES) {
      return reject(
          new RefusedException(
              TOO_LARGE, "The Java object holds more than " + Limits.VALUES + " values"));
    }
    if (info.arrayLength() > longestArray) {
      return reject(
          new RefusedException(
              TOO_LARGE,
              "The Java object announces "
                  + info.arrayLength()
                  + " elements, more than it can hold"));
    }
    Class<?> type = info.serialClass();
    if (type == null || JDK_VALUES.checkInput(info) == Status.ALLOWED || admits(type)) {
      return Status.ALLOWED;
    }
    return reject(
        new RefusedException(
            MALFORMED,
            "The class "
                + type.getTypeName()
                + " is not admitted: an input may hold only JDK value types, collections and the application's own classes"));
  }

  private Status reject(RefusedException why) {
    refusal = why;
    return Status.REJECTED;
  }

  private boolean admits(Class<?> type) {
    if (type.isArray()) {
      return admits(type.getComponentType());
    }
    return type.isPrimitive() || type.isInterface() || type.isEnum() || isApplications(type);
  }

  /** In an EAR, the application is spread over the loaders of the engine and of the API. */
  private boolean isApplications(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader != null
        && (loader == classes
            || loader == Payload.class.getClassLoader()
            || loader == RoutingEvent.class.getClassLoader())
        && BUNDLED.stream().noneMatch(type.getName()::startsWith);
  }
}
