package org.signalbox.benchmark.driver;

import java.util.List;

/** An interface of Signalbox. */
@FunctionalInterface
public interface Carrier {
  /** Returns once the parcels, which all go to one place, are durable or answered. */
  void send(List<Parcel> parcels) throws Exception;
}
