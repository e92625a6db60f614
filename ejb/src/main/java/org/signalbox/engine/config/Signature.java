package org.signalbox.engine.config;

import java.io.Serializable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** The parameters that a handler may have. */
enum Signature {
  QUEUE("one parameter, the input, or none"),
  MAIN("the signature static main(Object[])"),
  ROUTER("the parameters (target) or (target, Serializable[])");

  private final String description;

  Signature(String description) {
    this.description = description;
  }

  boolean fits(Method method) {
    int count = method.getParameterCount();
    return switch (this) {
      case QUEUE -> count <= 1;
      case MAIN ->
          count == 1
              && method.getParameterTypes()[0] == Object[].class
              && Modifier.isStatic(method.getModifiers());
      case ROUTER ->
          count == 1 || (count == 2 && method.getParameterTypes()[1] == Serializable[].class);
    };
  }

  String description() {
    return description;
  }
}
