package org.signalbox.benchmark.app;

import java.time.Duration;
import java.util.List;
import org.signalbox.Signalbox;
import org.signalbox.benchmark.driver.Subject;
import org.signalbox.benchmark.driver.Task;

/** Submits through the Java API. */
record SignalboxSubject(Signalbox signalbox) implements Subject {
  @Override
  public void submit(Task task, String payload) {
    signalbox.send(task.name(), payload);
  }

  @Override
  public List<?> call(String payload) {
    return signalbox.call("Three", payload, Duration.ofSeconds(30)).results();
  }

  @Override
  public void addPart(String instance, String component, String payload) {
    signalbox.addPart("Five", instance, component, payload);
  }
}
