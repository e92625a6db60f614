package org.signalbox.benchmark.runner;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.UUID;
import org.springframework.util.FileSystemUtils;

/** The temporary folder, password and processes of one run. None outlives it, even on Ctrl-C. */
final class Lab implements AutoCloseable {
  static final String USER = "admin";

  private final Path checkout = Path.of(System.getProperty("signalbox.checkout"));
  private final Options options;
  private final String heap;
  private final Path root = Files.createTempDirectory("signalbox-benchmark");
  private final String password = UUID.randomUUID().toString();
  private final Deque<Child> newestFirst = new ArrayDeque<>();

  /** {@code heap} is that of each JVM that is measured, such as {@code 1g}. */
  Lab(Options options, String heap) throws IOException {
    this.options = options;
    this.heap = heap;
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  Path checkout() {
    return checkout;
  }

  Options options() {
    return options;
  }

  String heap() {
    return heap;
  }

  String brokerUrl() {
    return "tcp://" + Options.HOST + ":" + options.jmsPort;
  }

  String password() {
    return password;
  }

  Path folder(String name) throws IOException {
    return Files.createDirectories(root.resolve(name));
  }

  synchronized Child start(String name, ProcessBuilder process) throws IOException {
    Path logs = Files.createDirectories(checkout.resolve("src-test/benchmark/runner/target/logs"));
    Path log = logs.resolve(name + ".log");
    var child =
        new Child(process.redirectErrorStream(true).redirectOutput(log.toFile()).start(), log);
    newestFirst.push(child);
    return child;
  }

  /** Names the file system, because one in memory makes every sync free. */
  String describe() throws IOException {
    return "JDK %s; %s heap; %d processors; data on %s"
        .formatted(
            System.getProperty("java.version"),
            heap,
            Runtime.getRuntime().availableProcessors(),
            Files.getFileStore(root).type());
  }

  @Override
  public synchronized void close() {
    newestFirst.forEach(Child::stop);
    try {
      FileSystemUtils.deleteRecursively(root);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
