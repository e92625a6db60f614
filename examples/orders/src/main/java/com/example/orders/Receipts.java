package com.example.orders;

import java.util.logging.Logger;

/** A static handler of a named queue. */
public final class Receipts {
  private static final Logger LOG = Logger.getLogger(Receipts.class.getName());

  private Receipts() {}

  public static void send(String product) {
    LOG.info("Sent a receipt for " + product);
  }
}
