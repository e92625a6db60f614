package org.signalbox.engine.router;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.signalbox.RoutingEvent;
import org.signalbox.engine.config.ConfigurationReader;

class RoutesTest {
  private static final String NONE = "not taken";

  @TempDir Path app;

  static class Placed extends RoutingEvent {
    Placed() {
      super("t", null);
    }
  }

  static class PlacedOnline extends Placed {}

  static class PlacedByApp extends PlacedOnline {}

  static class Order implements Serializable {}

  static class RushOrder extends Order {}

  static class OvernightOrder extends RushOrder {}

  static void ofRouter(Serializable target) {}

  static void ofEvent(Serializable target) {}

  static void ofTarget(Serializable target) {}

  @Test
  void theMethodIsTheTargetsElseTheEventsElseTheRouters() throws IOException {
    Routes routes =
        routes(
            """
            r.event.1 = ~Placed
            r.event.2 = ~PlacedOnline
            r.event.2.method = ~ofEvent
            r.event.2.class.1 = ~Order
            r.event.2.class.2 = ~RushOrder
            r.event.2.class.2.method = ~ofTarget
            """);

    assertThat(method(routes, Placed.class, RushOrder.class, 0)).isEqualTo("ofRouter");
    assertThat(method(routes, PlacedOnline.class, Order.class, 0)).isEqualTo("ofEvent");
    assertThat(method(routes, PlacedOnline.class, RushOrder.class, 0)).isEqualTo("ofTarget");
    assertThat(method(routes, PlacedByApp.class, OvernightOrder.class, 0)).isEqualTo("ofTarget");
    assertThat(method(routes, PlacedByApp.class, String.class, 0)).isEqualTo("ofRouter");
    assertThat(method(routes, RoutingEvent.class, Order.class, 0)).isEqualTo(NONE);
  }

  @Test
  void listedTargetClassesFilter() throws IOException {
    Routes routes = routes("r.event.1 = ~Placed\nr.event.1.class.1 = ~RushOrder");

    assertThat(method(routes, Placed.class, OvernightOrder.class, 0)).isEqualTo("ofRouter");
    assertThat(method(routes, Placed.class, Order.class, 0)).isEqualTo(NONE);
    assertThat(method(routes, Placed.class, Subject.classOf(null), 0)).isEqualTo(NONE);
  }

  @Test
  void conditionsChooseAmongRulesForOneEventInTheirOrder() throws IOException {
    Routes routes =
        routes(
            """
            r.event.1 = ~Placed
            r.event.1.when = #{input.total > 100}
            r.event.1.method = ~ofEvent
            r.event.2 = ~Placed
            r.event.2.when = #{input.total > 10}
            """);

    assertThat(method(routes, Placed.class, Order.class, 101)).isEqualTo("ofEvent");
    assertThat(method(routes, Placed.class, Order.class, 11)).isEqualTo("ofRouter");
    assertThat(method(routes, Placed.class, Order.class, 1)).isEqualTo(NONE);
    assertThat(routes.onlyMethod(new Subject(Placed.class, Order.class))).isEmpty();
  }

  private Routes routes(String events) throws IOException {
    String text = "wt.router.1 = r\nr.method = ~ofRouter\n" + events;
    Files.writeString(
        app.resolve("signalbox.properties"), text.replace("~", getClass().getName() + "."));
    return new Routes(
        ConfigurationReader.fromFolder(app, getClass().getClassLoader()).routers().get(0).events());
  }

  private static String method(
      Routes routes, Class<? extends RoutingEvent> event, Class<?> target, int total) {
    return routes
        .match(new Subject(event, target), () -> Map.of("total", total), Map.of())
        .map(Method::getName)
        .orElse(NONE);
  }
}
