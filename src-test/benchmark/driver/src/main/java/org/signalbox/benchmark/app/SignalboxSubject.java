package org.signalbox.benchmark.app;

import jakarta.enterprise.event.Event;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.signalbox.SendOptions;
import org.signalbox.Signalbox;
import org.signalbox.benchmark.driver.Parcel;
import org.signalbox.benchmark.driver.Subject;
import org.signalbox.benchmark.driver.Task;

/** Submits through the Java API. */
record SignalboxSubject(Signalbox signalbox, Event<Sent> events) implements Subject {
  private static final Duration WAIT = Duration.ofSeconds(30);

  @Override
  public void submit(Task task, String payload) {
    signalbox.send(task.name(), payload);
  }

  @Override
  public List<?> call(String payload) {
    return signalbox.call("Three", payload, WAIT).results();
  }

  @Override
  public void addPart(String instance, String component, String payload) {
    signalbox.addPart("Five", instance, component, payload);
  }

  @Override
  public void send(List<Parcel> parcels) {
    parcels.forEach(this::send);
  }

  private void send(Parcel parcel) {
    Map<String, String> fields = parcel.fields();
    switch (parcel.kind()) {
      case ITEM ->
          signalbox.send(
              parcel.name(), parcel.payload(), SendOptions.DEFAULTS.withGroup(fields.get("group")));
      case EVENT -> events.fire(new Sent(parcel.payload()));
      case CALL -> signalbox.call(parcel.name(), parcel.payload(), WAIT);
      case REQUEST -> signalbox.request(parcel.name(), parcel.payload());
      case PART ->
          signalbox.addPart(
              parcel.name(),
              String.valueOf(fields.get("instance")),
              String.valueOf(fields.get("component")),
              parcel.payload());
    }
  }
}
