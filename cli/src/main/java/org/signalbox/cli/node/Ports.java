package org.signalbox.cli.node;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import org.signalbox.cli.home.CommandException;

/** The ports that a node listens on. Without TLS, it uses only the loopback address. */
final class Ports {
  static final String LOOPBACK = "127.0.0.1";
  private static final int HIGHEST = 65_535;

  private Ports() {}

  static void requireFree(int port, String option) {
    requireFree(InetAddress.getLoopbackAddress(), port, option);
  }

  static void requireFree(InetAddress address, int port, String option) {
    if (port < 1 || port > HIGHEST) {
      throw new CommandException(option + " must be from 1 to " + HIGHEST + ", not " + port + ".");
    }
    try {
      bind(address, port);
    } catch (IOException e) {
      throw new CommandException(
          "Cannot listen on port %d: %s. Choose another with %s."
              .formatted(port, e.getMessage(), option),
          e);
    }
  }

  /** The preferred port if it is free, or else one that the system picks. */
  static int free(int preferred) throws IOException {
    try {
      return bind(InetAddress.getLoopbackAddress(), preferred);
    } catch (IOException taken) {
      return bind(InetAddress.getLoopbackAddress(), 0);
    }
  }

  private static int bind(InetAddress address, int port) throws IOException {
    try (ServerSocket socket = new ServerSocket()) {
      socket.bind(new InetSocketAddress(address, port));
      return socket.getLocalPort();
    }
  }
}
