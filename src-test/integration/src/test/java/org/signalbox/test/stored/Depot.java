package org.signalbox.test.stored;

import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.signalbox.JoinPart;
import org.signalbox.RoutingEvent;

/** The application of the stored fixtures. They hold its names, so only add to it. */
public final class Depot {
  private Depot() {}

  public static class Shipped extends RoutingEvent {
    public Shipped(Serializable target) {
      super("SHIPPED", target);
    }
  }

  public record Parcel(String label) implements Serializable {}

  /** Shows the type as well as the value. */
  static String describe(Serializable input) {
    if (input instanceof byte[] bytes) {
      return "bytes " + Arrays.toString(bytes);
    }
    return input instanceof Object[] all ? "array " + Arrays.toString(all) : "got " + input;
  }

  static String assemble(List<JoinPart> parts) {
    return parts.stream().map(part -> part.component() + "=" + part.text()).toList().toString();
  }

  /** Turns an HTTP request's JSON into the other kinds of payload. */
  static Serializable convert(String kind) {
    return switch (kind) {
      case "bytes" -> "é".getBytes(StandardCharsets.ISO_8859_1);
      case "object" -> new Parcel("fragile");
      default -> "café";
    };
  }

  @SuppressWarnings("DoNotCallSuggester")
  static void refuse() {
    throw new IllegalStateException("out of stock");
  }

  static void hang() throws InterruptedException {
    new CountDownLatch(1).await();
  }
}
