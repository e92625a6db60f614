package com.example;

import jakarta.enterprise.context.ApplicationScoped;

/** A handler. It is a CDI bean, so it can inject others, such as org.signalbox.Signalbox. */
@ApplicationScoped
public class Greeter {
  /** Returning commits the item's transaction, and throwing rolls it back. */
  public String greet(String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("There is nobody to greet");
    }
    return "Hello, " + name;
  }
}
