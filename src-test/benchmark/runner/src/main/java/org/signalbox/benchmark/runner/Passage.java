package org.signalbox.benchmark.runner;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.Executors;
import org.signalbox.benchmark.driver.Carrier;
import org.signalbox.benchmark.driver.Command;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.driver.Feature;
import org.signalbox.benchmark.driver.Load;
import org.signalbox.benchmark.driver.Payloads;
import org.signalbox.benchmark.driver.Task;

/** A feature's work passes through an interface, from the first send to the last completion. */
record Passage(Feature feature, Via via, int places) implements Scenario {
  private static final int ARRAY_ITEMS = 100;
  private static final int ARRAY_BYTES = 5_000_000;

  @Override
  public Task task() {
    return Task.NOTHING;
  }

  @Override
  public Map<Metric, Double> measure(Round round) throws Exception {
    Side side = round.side();
    round.expectFurtherItems(Flows.furtherItems(feature, round.count()));
    Load singly = new Load(feature, places, feature.unit(), THREADS);
    return switch (via) {
      case JAVA ->
          time(
              round, () -> side.command(Command.SEND, feature, places, singly.together(), THREADS));
      case HTTP -> send(round, singly, new HttpCarrier(side.jvms(), false));
      case ARRAYS ->
          send(
              round,
              new Load(feature, places, arraySize(round), THREADS),
              new HttpCarrier(side.jvms(), true));
      case JMS -> {
        try (var carrier = new JmsCarrier(side.lab(), THREADS)) {
          yield send(round, singly, carrier);
        }
      }
      case SQL -> new TableDrain(task()).measure(round);
      case FOLDER -> deliverFiles(round);
    };
  }

  private Map<Metric, Double> send(Round round, Load load, Carrier carrier) throws Exception {
    Payloads payloads = round.payloads();
    return time(
        round, () -> load.send(round.count(), payloads, carrier, Executors.defaultThreadFactory()));
  }

  /** The files are written off the clock, and their folder is then moved into the listener's. */
  private Map<Metric, Double> deliverFiles(Round round) throws Exception {
    Lab lab = round.side().lab();
    Path delivery = Files.createTempDirectory(lab.folder("staging"), "delivery");
    Payloads payloads = round.payloads();
    for (int number = 0; number < round.count(); number++) {
      Files.setLastModifiedTime(
          Files.writeString(delivery.resolve(number + ".txt"), payloads.numbered(number)),
          FileTime.fromMillis(0));
    }
    return time(
        round, () -> Files.move(delivery, lab.folder("app/in").resolve(delivery.getFileName())));
  }

  private Map<Metric, Double> time(Round round, Side.Steps sending) throws Exception {
    return round.time(
        () -> {
          sending.run();
          if (feature == Feature.TODO_LIST) {
            round.awaitStored();
            round.side().post("/api/routers/" + feature + "/process");
          }
          round.awaitFinished();
        });
  }

  /** Whole joins, and within the limit on a request's size. */
  private static int arraySize(Round round) {
    int fitting = ARRAY_BYTES / round.payloads().numbered(0).length() / Driver.PARTS_PER_JOIN;
    return Math.min(ARRAY_ITEMS, Math.max(1, fitting) * Driver.PARTS_PER_JOIN);
  }
}
