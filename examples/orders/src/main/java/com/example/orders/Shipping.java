package com.example.orders;

import java.util.logging.Logger;

/** A static handler of a scheduled router. */
public final class Shipping {
  private static final Logger LOG = Logger.getLogger(Shipping.class.getName());

  private Shipping() {}

  public static void ship(String product) {
    LOG.info("Shipped " + product);
  }
}
