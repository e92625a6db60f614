package org.signalbox;

import java.io.Serializable;
import java.util.Map;

/** One part of a fired join. A handler gets them by taking a {@code List<JoinPart>}. */
public interface JoinPart {
  String component();

  Map<String, Serializable> attributes();

  /** The content as it was sent. A Java object is given as JSON. */
  byte[] bytes();

  /** The content as UTF-8, without a byte-order mark. Throws if it is not UTF-8. */
  String text();

  /** The content, bound as it would be to a handler's parameter of this type. */
  <T> T as(Class<T> type);
}
