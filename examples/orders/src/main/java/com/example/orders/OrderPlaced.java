package com.example.orders;

import java.io.Serializable;
import org.signalbox.RoutingEvent;

/** Someone ordered a product, which is the event's target. */
public class OrderPlaced extends RoutingEvent {
  public OrderPlaced(String type, Serializable product) {
    super(type, product);
  }
}
