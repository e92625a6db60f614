package com.example.orders;

/** Reads the rows of the queue table {@code web_order}. */
public final class WebOrders {
  /** The row arrives as JSON, and is bound to the columns that matter here. */
  public record Row(String product) {}

  private WebOrders() {}

  public static String product(Row row) {
    return row.product();
  }
}
