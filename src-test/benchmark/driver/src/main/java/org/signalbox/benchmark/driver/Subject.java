package org.signalbox.benchmark.driver;

import java.util.List;

/** A product under test, as seen from inside its JVM. */
public interface Subject {
  /** Returns once the item is durable. */
  void submit(Task task, String payload);

  /** Returns once the part is durable. */
  default void addPart(String instance, String component, String payload) {
    throw new UnsupportedOperationException("This product has no joins");
  }

  /** Returns the answers of three queues that work in parallel. */
  default List<?> call(String payload) {
    throw new UnsupportedOperationException("This product has no functions");
  }

  /** See {@link Carrier}. */
  default void send(List<Parcel> parcels) {
    throw new UnsupportedOperationException("Only Signalbox takes part in the wide benchmark");
  }

  /** Builds a backlog, off the clock, by whatever way is fastest. */
  default void submitAll(Task task, List<String> payloads) {
    payloads.forEach(payload -> submit(task, payload));
  }
}
