package org.signalbox.test.app;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.io.Serializable;
import java.util.Arrays;
import org.signalbox.CurrentItem;
import org.signalbox.EventKey;
import org.signalbox.RoutingEvent;
import org.signalbox.Signalbox;

/** Events, targets and handlers for routers. Each handler returns what it saw. */
@ApplicationScoped
public class Shop {
  /** Its target is a script for {@link Jobs}. */
  public static class Work extends RoutingEvent {
    public Work(String script) {
      super("WORK", script);
    }
  }

  /** Like {@link Work}, for a scheduled router. */
  public static class Chore extends RoutingEvent {
    public Chore(String script) {
      super("CHORE", script);
    }
  }

  public static class Placed extends RoutingEvent {
    public Placed(String type, Serializable target, Serializable[] args) {
      super(type, target, args);
    }
  }

  public static class PlacedOnline extends Placed {
    public PlacedOnline(Serializable target) {
      super("ONLINE", target, null);
    }
  }

  public static class Order implements Serializable {
    public int total;

    public Order() {}

    public Order(int total) {
      this.total = total;
    }
  }

  public static class RushOrder extends Order {
    public RushOrder() {}

    public RushOrder(int total) {
      super(total);
    }
  }

  static String placed(Serializable target, Serializable[] args) {
    CurrentItem item = Signalbox.get().currentItem().orElseThrow();
    String shown =
        target instanceof Order order
            ? "order " + order.total
            : target instanceof byte[] bytes ? Arrays.toString(bytes) : String.valueOf(target);
    return "%s %s %s".formatted(item.attributes().get("EventType"), shown, Arrays.toString(args));
  }

  static String rush(Order order) {
    return "rush " + order.total;
  }

  static int audit(Order order) {
    return order.total;
  }

  void veto(@Observes @EventKey("FRAUD") Placed event) {
    if (!Journal.ofThisNode().isGateOpen("fraud")) {
      throw new SecurityException("looks like fraud");
    }
  }
}
