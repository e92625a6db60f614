package org.signalbox.engine.payload;

import static org.signalbox.RefusedException.Reason.MALFORMED;
import static org.signalbox.RefusedException.Reason.TOO_LARGE;

import org.signalbox.RefusedException;

/** The limits on what senders hand in. */
public final class Limits {
  /** The stored size of one input. */
  public static final int PAYLOAD_BYTES = 16 << 20;

  /** The size of one JSON document, such as the body of an HTTP request. */
  public static final int REQUEST_BYTES = 32 << 20;

  /** The nesting of JSON values or Java objects. */
  static final int DEPTH = 100;

  /** The values in one JSON document or Java object graph, which bounds the memory it takes. */
  static final int VALUES = 1_000_000;

  /** The characters of a JSON number, and the size of its exponent. */
  static final int NUMBER_DIGITS = 1_000;

  /** A larger payload is not kept in memory while it waits. {@code signalbox.claim} agrees. */
  public static final int INLINE_BYTES = 16 << 10;

  public static final int ITEMS_PER_REQUEST = 10_000;

  /** The characters of a key, a group or a similar name. */
  public static final int NAME_LENGTH = 255;

  /** The size of an item's attributes as JSON. */
  static final int ATTRIBUTES_BYTES = 64 << 10;

  private Limits() {}

  /** Returns {@code value} if the database can store and index it unchanged. */
  public static String requireName(String what, String value) {
    if (value.isBlank()) {
      throw new RefusedException(MALFORMED, what + " must not be blank");
    }
    if (value.length() > NAME_LENGTH) {
      throw new RefusedException(
          TOO_LARGE,
          "%s has %s characters; the limit is %s".formatted(what, value.length(), NAME_LENGTH));
    }
    if (value.indexOf('\0') >= 0) {
      throw new RefusedException(MALFORMED, what + " must not contain the character NUL");
    }
    return Utf8.requireEncodable(what, value);
  }

  static void requireSize(String what, int bytes, int limit) {
    if (bytes > limit) {
      throw new RefusedException(
          TOO_LARGE, what + " is larger than the limit of " + limit + " bytes");
    }
  }
}
