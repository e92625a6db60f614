package org.signalbox.benchmark.app;

import org.signalbox.RoutingEvent;

/** The event that the routers take. */
public class Sent extends RoutingEvent {
  public Sent(String payload) {
    super("SENT", payload);
  }
}
