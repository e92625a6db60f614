package org.signalbox.rar;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Relays one connection until frozen. Then the broker's end stays open but hears nothing more. */
final class FreezingRelay implements AutoCloseable {
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final ServerSocket entrance = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  private final Socket broker;
  private volatile boolean frozen;

  FreezingRelay(int brokerPort) throws IOException {
    broker = new Socket(InetAddress.getLoopbackAddress(), brokerPort);
    inBackground(this::relay);
  }

  String url() {
    return "tcp://127.0.0.1:" + entrance.getLocalPort();
  }

  void freeze() throws IOException {
    frozen = true;
    entrance.close();
  }

  @Override
  public void close() throws IOException {
    freeze();
    broker.close();
    threads.shutdown();
  }

  private Void relay() throws IOException {
    try (Socket client = entrance.accept()) {
      inBackground(() -> copy(client, broker));
      return copy(broker, client);
    }
  }

  private Void copy(Socket from, Socket to) throws IOException {
    byte[] buffer = new byte[8192];
    for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
      if (!frozen) {
        to.getOutputStream().write(buffer, 0, count);
      }
    }
    return null;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A task fails only when its socket is closed.
  private void inBackground(Callable<Void> task) {
    threads.submit(task);
  }
}
