package com.example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.signalbox.kit.Item;
import org.signalbox.kit.SignalboxTest;
import org.signalbox.kit.TestNode;

/** Runs on a real node. A name that ends in IT makes Maven run it after the jar is built. */
@SignalboxTest
class GreeterIT {
  @Test
  void greets(TestNode node) {
    assertEquals("Hello, world", node.send("Greetings", "world").awaitResult());
    assertEquals(List.of("Hello, you"), node.call("Greet", "you"));
  }

  @Test
  void givesUpOnABlankNameAfterTheRetry(TestNode node) {
    Item item = node.send("Greetings", " ");
    node.awaitIdle();
    assertEquals(1, item.attempts());

    node.advance(Duration.ofMinutes(10));
    assertTrue(item.awaitFailure().contains("nobody to greet"));
  }
}
