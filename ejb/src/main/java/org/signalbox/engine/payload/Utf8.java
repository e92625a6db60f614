package org.signalbox.engine.payload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.signalbox.RefusedException.Reason.MALFORMED;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import org.signalbox.RefusedException;

/** UTF-8 that refuses what the JDK's shortcuts would silently replace. */
final class Utf8 {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private Utf8() {}

  /** The text of a document, without its byte-order mark. */
  static String decode(String what, byte[] bytes) {
    ByteBuffer input = ByteBuffer.wrap(bytes);
    try {
      String text = UTF_8.newDecoder().decode(input).toString();
      return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new RefusedException(
          MALFORMED, what + " is not UTF-8 at byte " + (input.position() + 1), e);
    }
  }

  static byte[] encode(String what, String text) {
    return requireEncodable(what, text).getBytes(UTF_8);
  }

  static String requireEncodable(String what, String text) {
    for (int i = 0; i < text.length(); ) {
      int point = text.codePointAt(i);
      if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
        throw new RefusedException(
            MALFORMED,
            "%s has a lone surrogate, U+%04X, at character %s".formatted(what, point, i + 1));
      }
      i += Character.charCount(point);
    }
    return text;
  }
}
