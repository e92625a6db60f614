package org.signalbox.benchmark.driver;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.stream.IntStream;

/**
 * How a feature's items are sent.
 *
 * @param places how many queues, functions or joins they go to, in turn
 * @param together how many a thread hands to its carrier at once
 */
public record Load(Feature feature, int places, int together, int threads) {
  /** Sends the numbers up to {@code count}. */
  public void send(int count, Payloads payloads, Carrier carrier, ThreadFactory factory)
      throws InterruptedException, ExecutionException {
    new Crowd(threads, factory)
        .share(
            count,
            together,
            first ->
                carrier.send(
                    IntStream.range(first, Math.min(count, first + together))
                        .mapToObj(
                            number ->
                                feature.parcel(
                                    number, first / together % places, payloads.numbered(number)))
                        .toList()));
  }
}
