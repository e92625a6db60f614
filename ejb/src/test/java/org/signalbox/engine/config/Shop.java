package org.signalbox.engine.config;

import jakarta.enterprise.context.ApplicationScoped;
import java.io.Serializable;
import org.signalbox.RoutingEvent;

/** The classes that test configurations name. */
final class Shop {
  private Shop() {}

  static class Placed extends RoutingEvent {
    Placed() {
      super("PLACED", null);
    }
  }

  static final class Paid extends Placed {}

  record Order(long total) {}

  record RushOrder(long total) {}

  static void handle(Serializable target, Serializable[] args) {}

  static void placed(Order order) {}

  static void rush(RushOrder order) {}

  static void tick() {}

  static void twice(String target) {}

  static void twice(String target, Serializable[] args) {}

  static void wrong(String target, String other) {}

  @ApplicationScoped
  static class Billing {
    void charge(Order order) {}

    @SuppressWarnings("unused")
    private void hidden(Order order) {}
  }

  @ApplicationScoped
  static class Refunds extends Billing {}

  static class Plain {
    void run(String input) {}
  }

  static final class Explosive {
    static final int VALUE = Integer.parseInt("never initialised");

    private Explosive() {}

    static void run() {}
  }
}
