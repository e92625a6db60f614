package org.signalbox.engine.config;

import java.util.Map;

/**
 * Where work is sent on: the value of a key such as {@code to}.
 *
 * @param key the key that declares it, such as {@code directory.In.to}
 * @param destination such as {@code join:Files}
 * @param fields the expressions below the key, such as {@code instance} and {@code group}
 */
public record Target(String key, String destination, Map<String, Expression> fields) {
  public Target {
    fields = Map.copyOf(fields);
  }

  /** Such as {@code join}. */
  public String kind() {
    return destination.substring(0, destination.indexOf(':'));
  }
}
