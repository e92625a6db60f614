package org.signalbox.test.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.orders.Order;
import com.example.orders.OrderPlaced;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.signalbox.kit.Item;
import org.signalbox.kit.SignalboxTest;
import org.signalbox.kit.TestNode;
import org.signalbox.test.rig.Node;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Program;

/** Follows the README of the bundled example, {@code examples/orders}, with the test kit. */
@SignalboxTest("../../cli/target/signalbox/example")
class OrdersExampleIT {
  private final TestNode node;

  OrdersExampleIT(TestNode node) {
    this.node = node;
  }

  @BeforeAll
  static void nameTheInstallation() {
    System.setProperty("signalbox.home", Places.HOME.toString());
  }

  @Test
  void theFirstOrdersAreInvoicedAndTheKettleOnceItIsRestocked() {
    List.of("cups", "saucers", "tray").forEach(product -> awaitInvoice(product, "5.00"));
    String failed =
        "select id, error from signalbox.item where queue = 'Stock' and status = 'FAILED'";
    node.eventually(() -> assertThat(node.sql(failed)).hasSize(1));
    assertThat(node.get("/api/attention").toString()).contains("Sold out", "Restock");
    assertThat(invoices("kettle")).isEmpty();

    assertThat(node.send("Restock", "kettle").awaitResult()).isEqualTo("Back in stock: kettle");
    node.post("/api/items/" + node.sql(failed).get(0).get("id") + "/retry");

    awaitInvoice("kettle", "39.50");
  }

  @Test
  void byTheCommand() {
    String data = node.dataFolder().toString();
    Node.command(Map.of(), "emit", OrderPlaced.class.getName(), "teapot", "--data", data)
        .awaitSuccess();

    awaitInvoice("teapot", "24.00");
    assertThat(node.output()).contains("Stored an order for teapot", "Sent a receipt for teapot");
  }

  @Test
  void byAFile() throws IOException {
    Path in = Files.createDirectories(node.appFolder().resolve("in"));
    Files.writeString(in.resolve("order.txt"), "sugar bowl\n");

    awaitInvoice("sugar bowl", "5.00");
  }

  @Test
  void byARow() {
    node.sql("INSERT INTO web_order (product) VALUES (?)", "milk jug");

    awaitInvoice("milk jug", "5.00");
    assertThat(node.sql("SELECT status FROM web_order WHERE product = 'milk jug'"))
        .containsExactly(Map.of("status", "TAKEN"));
  }

  @Test
  void byJms() {
    Program.run(
        Places.JAVA,
        "-XX:TieredStopAtLevel=1",
        "-cp",
        Places.HOME + "/broker/*",
        Places.HOME + "/example/SendOrder.java",
        "strainer",
        node.dataFolder().toString());

    awaitInvoice("strainer", "5.00");
  }

  @Test
  void withinAMinuteAnEventIsShippedAndTeaIsOrdered() {
    List<Item> routed = node.emit(new OrderPlaced("NEW", "spoon"));
    assertThat(routed.get(0).awaitResult(Order.class).product()).isEqualTo("spoon");

    node.advance(Duration.ofMinutes(1));

    assertThat(routed).hasSize(2).extracting(Item::status).containsOnly(Item.Status.DONE);
    assertThat(node.items("Receipts")).extracting(Item::input).contains("spoon", "tea");
    assertThat(invoices("spoon")).hasSize(1);
  }

  @Test
  void theCheckCanBeCalled() {
    assertThat(node.call("Check", new Order(-1, "teapot")))
        .isEqualTo(
            List.of(
                Map.of("order", -1L, "product", "teapot", "price", new BigDecimal("24.00")),
                Map.of("order", -1L, "quantity", 1L)));
  }

  @Nested
  class TheKit extends KitChecks {
    TheKit(TestNode node) {
      super(node);
    }
  }

  private void awaitInvoice(String product, String price) {
    node.eventually(() -> assertThat(invoices(product)).isNotEmpty());
    Path invoice = invoices(product).get(0);
    assertThat(invoices(product)).hasSize(1);
    assertThat(invoice)
        .hasContent("Order %s: 1 x %s at %s".formatted(number(product), product, price));
  }

  private List<Path> invoices(String product) {
    return node.sql("SELECT id FROM orders WHERE product = ?", product).stream()
        .map(order -> node.appFolder().resolve("out/invoice-" + order.get("id") + ".txt"))
        .filter(Files::exists)
        .toList();
  }

  private Object number(String product) {
    return node.sql("SELECT id FROM orders WHERE product = ?", product).get(0).get("id");
  }
}
