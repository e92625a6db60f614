package com.example.orders;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Map;

/** One of the two queues of the function {@code Check}. */
public final class Prices {
  /** What an order costs. */
  public record Quote(long order, String product, BigDecimal price) implements Serializable {}

  private static final Map<String, String> PRICES = Map.of("teapot", "24.00", "kettle", "39.50");
  private static final String ANYTHING_ELSE = "5.00";

  private Prices() {}

  public static Quote quote(Order order) {
    String price = PRICES.getOrDefault(order.product(), ANYTHING_ELSE);
    return new Quote(order.number(), order.product(), new BigDecimal(price));
  }
}
