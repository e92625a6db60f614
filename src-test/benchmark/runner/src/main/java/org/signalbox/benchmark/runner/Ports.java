package org.signalbox.benchmark.runner;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import picocli.CommandLine.Option;

/** The loopback ports that the sides use in turn. */
final class Ports {
  static final String HOST = "127.0.0.1";

  @Option(names = "--port", paramLabel = "N", description = "HTTP. Default: a free port.")
  int http = free();

  @Option(names = "--jms-port", paramLabel = "N", description = "Artemis. Default: a free port.")
  int jms = free();

  @Option(names = "--db-port", paramLabel = "N", description = "PostgreSQL. Default: a free port.")
  int database = free();

  private static int free() {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
