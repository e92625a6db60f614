package org.signalbox.benchmark.runner;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import picocli.CommandLine.Option;

/** What all three benchmarks take. The ports are on loopback, and the sides use them in turn. */
final class Options {
  static final String HOST = "127.0.0.1";

  @Option(
      names = "--statements",
      description = "Prints the costliest SQL of each round. This slows the database.")
  boolean statements;

  @Option(names = "--port", paramLabel = "N", description = "HTTP. Default: a free port.")
  int httpPort = freePort();

  @Option(names = "--jms-port", paramLabel = "N", description = "Artemis. Default: a free port.")
  int jmsPort = freePort();

  @Option(names = "--db-port", paramLabel = "N", description = "PostgreSQL. Default: a free port.")
  int databasePort = freePort();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  static int freePort() {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
