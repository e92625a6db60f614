package org.signalbox.test.examples;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.example.orders.Order;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.signalbox.SendOptions;
import org.signalbox.kit.Item;
import org.signalbox.kit.Item.Status;
import org.signalbox.kit.TestNode;

/** What the example's tests leave untried of the kit. These run on the same node. */
abstract class KitChecks {
  private static final String WAITING =
      """
      queue.Patient.method = com.example.orders.Stock.pick
      queue.Patient.retryDelay = 1h
      queue.Later.method = com.example.orders.Receipts.send
      queue.Later.window = %s-%s
      queue.Slow.method = com.example.orders.Receipts.send
      queue.Slow.rate = 1/h
      join.Pair.count = 2
      join.Pair.timeout = 1h
      join.Pair.to = queue:Receipts
      join.Pair.onTimeout = queue:Lonely
      queue.Lonely.method = com.example.orders.Receipts.send
      """;

  private final TestNode node;

  KitChecks(TestNode node) {
    this.node = node;
  }

  @Test
  void whateverWaitsFollowsTheClock() throws IOException {
    Instant start = node.now();
    LocalTime time = LocalTime.ofInstant(start, ZoneOffset.UTC).truncatedTo(ChronoUnit.MINUTES);
    String keys = WAITING.formatted(time.plusHours(1), time.plusHours(3));
    Files.writeString(node.appFolder().resolve("signalbox.properties"), keys, APPEND);
    node.post("/api/services/config/refresh");
    node.sql("INSERT INTO sold_out VALUES ('urn')");

    Item retried = node.send("Patient", new Order(-2, "urn"));
    Item delayed =
        node.send("Receipts", "soon", SendOptions.DEFAULTS.withRunAt(start.plusSeconds(3_600)));
    Item windowed = node.send("Later", "tonight");
    node.send("Slow", "first");
    Item paced = node.send("Slow", "second");
    node.addPart("Pair", "socks", "left", LocalDate.of(2030, 1, 31));
    node.advance(Duration.ofMinutes(55));

    assertThatThrownBy(retried::awaitResult)
        .hasMessageContainingAll(
            "READY", "is due at", "Attempt 1 failed", "Sold out", "Stock.pick");
    assertThat(new Item[] {delayed, windowed, paced})
        .extracting(Item::status)
        .containsOnly(Status.READY);
    assertThat(node.items("Lonely")).isEmpty();

    node.sql("DELETE FROM sold_out WHERE product = 'urn'");
    node.advance(Duration.ofMinutes(10));

    assertThat(new Item[] {retried, delayed, windowed, paced})
        .extracting(Item::status)
        .containsOnly(Status.DONE);
    assertThat(node.items("Lonely"))
        .singleElement()
        .satisfies(lonely -> assertThat(lonely.input()).asString().contains("2030-01-31"));
    assertThat(node.now()).isAfter(start.plus(Duration.ofMinutes(65)));
  }

  @Test
  void aFailedTestShowsTheErrorOfItsItem() {
    node.sql("INSERT INTO sold_out VALUES ('samovar')");
    Item request = node.request("Check", new Order(-3, "samovar"));

    assertThatThrownBy(request::awaitResult)
        .hasMessageContainingAll("on Stock is FAILED", "samovar");
    assertThatThrownBy(node::assertNoFailures).hasMessageContainingAll("Sold out", "samovar");
    assertThatThrownBy(() -> node.call("Check", new Order(-4, "samovar")))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("Sold out");
    assertThatThrownBy(() -> node.items("Stok")).hasMessageContaining("Stok");

    node.send("Restock", "samovar").awaitResult();
    node.items("Stock").stream()
        .filter(item -> item.input().equals(Map.of("number", -3L, "product", "samovar")))
        .forEach(Item::retry);
    assertThat(request.awaitResult(Object[].class)).hasSize(2);
  }
}
