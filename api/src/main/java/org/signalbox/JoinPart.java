package org.signalbox;

import java.io.Serializable;
import java.util.Map;

/** One part of a fired join. A handler gets them by taking a {@code List<JoinPart>}. */
public interface JoinPart {
  /** {@return the name under which it was added} */
  String component();

  /** {@return the values that were sent beside it} */
  Map<String, Serializable> attributes();

  /** {@return the content as it was sent} A Java object is given as JSON. */
  byte[] bytes();

  /**
   * {@return the content as UTF-8, without a byte-order mark}
   *
   * @throws RefusedException if it is not UTF-8
   */
  String text();

  /**
   * Binds the content as it would be bound to a handler's parameter.
   *
   * @param <T> the type
   * @param type its class
   * @return the content as that type
   * @throws RefusedException if the content does not fit
   */
  <T> T as(Class<T> type);
}
