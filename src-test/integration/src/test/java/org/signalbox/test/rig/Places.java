package org.signalbox.test.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** Where the build left things, and fresh folders and ports for tests. */
public final class Places {
  public static final Path CHECKOUT = Path.of(System.getProperty("signalbox.checkout")).normalize();
  public static final Path HOME = CHECKOUT.resolve("cli/target/signalbox");
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /** Below the ephemeral range, so that no client socket takes a port while its server is down. */
  private static final AtomicInteger NEXT_PORT =
      new AtomicInteger(
          20_000
              + Integer.getInteger("signalbox.fork", 0) * 4_000
              + (int) (ProcessHandle.current().pid() % 15) * 200);

  private Places() {}

  public static Path newFolder(String name) {
    try {
      Path scratch = Files.createDirectories(Path.of(System.getProperty("signalbox.scratch")));
      return Files.createTempDirectory(scratch, name + "-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static int freePort() {
    int port = NEXT_PORT.incrementAndGet();
    try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException taken) {
      return freePort();
    }
  }
}
