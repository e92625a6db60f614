package org.signalbox.engine.queue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.signalbox.Alert;
import org.signalbox.SendOptions;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.Target;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.payload.Payload;

/**
 * Tells the log, the application's observers and {@code signalbox.notify}, without a storm or a
 * loop.
 */
@ApplicationScoped
public class Alerts {
  private static final Logger LOG = Logger.getLogger(Alerts.class.getName());

  /** The caller of a notification. Its descendants inherit it, and raise no alerts themselves. */
  private static final String CALLER = "signalbox.notify";

  private static final long QUIET = Duration.ofSeconds(10).toNanos();

  private record Topic(Alert.Kind kind, String queue) {}

  @Inject private Event<Alert> observers;
  @Inject private Application application;
  @Inject private Forwarder forwarder;
  @Inject private Intake intake;
  @Inject private Outages outages;
  private final Map<Topic, Alert> waiting = new LinkedHashMap<>();
  private final Map<Topic, Long> toldAt = new HashMap<>();

  /** Returns at once. {@code caller} is that of the item concerned. */
  public synchronized void raise(
      Alert.Kind kind, String queue, long item, String message, @Nullable String caller) {
    if (!CALLER.equals(caller)) {
      waiting.merge(
          new Topic(kind, queue),
          new Alert(kind, queue, item, message, 1),
          (earlier, latest) -> new Alert(kind, queue, item, message, earlier.count() + 1));
      notifyAll();
    }
  }

  /** Waits for alerts that are due, and passes them on. */
  public void runRound() throws InterruptedException {
    Target to = application.configuration().exits().alerts();
    for (Alert alert : awaitDue()) {
      LOG.log(
          alert.kind() == Alert.Kind.IDLE ? Level.FINE : Level.WARNING,
          alert.message() + (alert.count() > 1 ? " (the latest of " + alert.count() + ")" : ""));
      if (to != null) {
        outages.attempt(
            "Sending an alert", () -> intake.accept(forwarder.prepareSafely(to, envelope(alert))));
      }
      outages.attempt("An observer of alerts", () -> observers.fire(alert));
    }
  }

  private synchronized List<Alert> awaitDue() throws InterruptedException {
    List<Alert> due = new ArrayList<>();
    while (true) {
      long now = System.nanoTime();
      toldAt.values().removeIf(told -> now - told >= QUIET);
      for (Topic topic : List.copyOf(waiting.keySet())) {
        if (toldAt.putIfAbsent(topic, now) == null) {
          due.add(waiting.remove(topic));
        }
      }
      if (!due.isEmpty()) {
        return due;
      }
      TimeUnit.SECONDS.timedWait(this, waiting.isEmpty() ? Integer.MAX_VALUE : 1);
    }
  }

  private static Envelope envelope(Alert alert) {
    Map<String, Serializable> attributes =
        Map.of(
            "Alert",
            alert.kind().name(),
            "Queue",
            alert.queue(),
            "Item",
            alert.itemId(),
            "Count",
            alert.count());
    return new Envelope(
        Payload.of(alert.message()),
        SendOptions.DEFAULTS.withAttributes(attributes),
        Map.of(),
        CALLER);
  }
}
