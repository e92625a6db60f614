package org.signalbox.test.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.signalbox.test.app.Db;
import org.signalbox.test.rig.Disk;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Places;

/** The cluster of the known faults: the default lease, small disks, and a clock that can be set. */
final class TwoNodes implements AutoCloseable {
  static final int BUSY_QUEUES = 40;
  static final int CONNECTIONS = 8;
  private static final String SETTINGS =
      """
      signalbox.grace = 5s
      queue.First.method = ~.run
      queue.First.nodeGroup = first
      queue.Second.method = ~.run
      queue.Second.nodeGroup = second
      queue.Hogs.method = ~.run
      queue.Hogs.nodeGroup = first
      queue.Hogs.threads = 20
      queue.Hogs.attempts = 1
      queue.Once.method = ~.run
      queue.Once.attempts = 1
      queue.Ticks.method = ~.tick
      schedule.Tick.interval = 1s
      schedule.Tick.to = queue:Ticks
      join.Pair.timeout = 2s
      join.Pair.onTimeout = queue:FirstPart
      """;

  final Disk databaseDisk = Disk.small(400);
  final Disk brokerDisk = Disk.small(400);
  final Cluster cluster = new Cluster(SETTINGS + busyQueues(), databaseDisk, brokerDisk);
  final Db db = cluster.db;
  final Cluster.Member first = cluster.add();

  /** Runs under libfaketime, where that is installed. */
  final Cluster.Member second = cluster.add();

  private final Path offset = Places.newFolder("clock").resolve("offset");
  private final Optional<Path> fakeTime = findFakeTime();

  /** Launches only the first node. */
  TwoNodes() throws IOException {
    first
        .node()
        .with("SIGNALBOX_NODE_GROUP", "first")
        .with("SIGNALBOX_DB_CONNECTIONS", "" + CONNECTIONS)
        .launch(cluster.app);
    second.node().with("SIGNALBOX_NODE_GROUP", "second");
    setSecondClock(-5);
    fakeTime.ifPresent(
        library ->
            second
                .node()
                .with("LD_PRELOAD", library.toString())
                .with("FAKETIME_TIMESTAMP_FILE", offset.toString())
                .with("FAKETIME_CACHE_DURATION", "1")
                .with("FAKETIME_DONT_FAKE_MONOTONIC", "1")
                .with("FAKETIME_FORCE_MONOTONIC_FIX", "0")
                .with("FAKETIME_DISABLE_SHM", "1")
                .with("NO_FAKE_STAT", "1"));
  }

  boolean canSetClock() {
    return fakeTime.isPresent();
  }

  void setSecondClock(int minutesAhead) throws IOException {
    Path draft =
        Files.writeString(offset.resolveSibling("draft"), "%+dm%n".formatted(minutesAhead));
    Files.move(draft, offset, StandardCopyOption.ATOMIC_MOVE);
  }

  /** By the database's clock, as are all times in these tests. */
  Instant now() {
    return time("select clock_timestamp()");
  }

  Instant time(String query, Object... parameters) {
    String micros = "select (extract(epoch from (%s)) * 1e6)::bigint".formatted(query);
    return Instant.EPOCH.plus(db.number(micros, parameters), ChronoUnit.MICROS);
  }

  List<Long> effects(String tag) {
    return db.numbers("select n from effect where tag = ? order by id", tag);
  }

  /** Waits until the numbers below {@code count} have each taken effect, once. */
  void awaitEffects(String tag, int count) {
    Eventually.until(() -> effects(tag).size() >= count);
    assertThat(effects(tag)).hasSize(count).doesNotHaveDuplicates().allMatch(n -> n < count);
  }

  static Stream<String> scripts(String tag, int count) {
    return IntStream.range(0, count).mapToObj(n -> tag + " " + n);
  }

  static String items(Stream<String> scripts) {
    return scripts.map(script -> "{'input': '" + script + "'}").toList().toString();
  }

  @Override
  public void close() throws IOException {
    cluster.close();
    databaseDisk.close();
    brokerDisk.close();
  }

  private static String busyQueues() {
    return IntStream.range(0, BUSY_QUEUES)
        .mapToObj("queue.Busy%1$d.method = ~.run\nqueue.Busy%1$d.threads = 1\n"::formatted)
        .collect(Collectors.joining());
  }

  private static Optional<Path> findFakeTime() throws IOException {
    try (Stream<Path> folders = Files.list(Path.of("/usr/lib"))) {
      return folders
          .map(folder -> folder.resolve("faketime/libfaketimeMT.so.1"))
          .filter(Files::exists)
          .findAny();
    }
  }
}
