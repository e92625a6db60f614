package com.example.orders;

import java.util.List;
import org.signalbox.JoinPart;

/** Gets what the join {@code Order} fires. The text that it returns becomes a file. */
public final class Invoices {
  private Invoices() {}

  /** The parts are in the order of their components' names: Price, then Stock. */
  public static String write(List<JoinPart> parts) {
    Prices.Quote quote = parts.get(0).as(Prices.Quote.class);
    Stock.Pick pick = parts.get(1).as(Stock.Pick.class);
    return "Order %s: %s x %s at %s\n"
        .formatted(quote.order(), pick.quantity(), quote.product(), quote.price());
  }
}
