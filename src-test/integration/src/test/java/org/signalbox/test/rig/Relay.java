package org.signalbox.test.rig;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands between a node and one of the test's servers on loopback, so that the line can be cut. */
public final class Relay implements AutoCloseable {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final Pattern PORT = Pattern.compile("(?<=//127\\.0\\.0\\.1:)\\d+");

  private enum State {
    OPEN,
    LOSING_REPLIES,
    CUT
  }

  private final ServerSocket entrance = new ServerSocket(Places.freePort(), 100, LOOPBACK);
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final int serverPort;
  private final String url;
  private volatile State state = State.OPEN;

  public Relay(String serverUrl) throws IOException {
    Matcher port = PORT.matcher(serverUrl);
    if (!port.find()) {
      throw new IllegalArgumentException("Not on loopback: " + serverUrl);
    }
    serverPort = Integer.parseInt(port.group());
    url = port.replaceFirst("" + entrance.getLocalPort());
    inBackground(this::acceptAll);
  }

  /** The server's URL, by way of this relay. */
  public String url() {
    return url;
  }

  public boolean isInUse() {
    return !sockets.isEmpty();
  }

  /** The server still hears and acts, but its clients never learn the outcome. */
  public void loseReplies() {
    state = State.LOSING_REPLIES;
  }

  /** Ends every connection, and each new one until {@link #mend}. */
  public synchronized void cut() {
    state = State.CUT;
    sockets.forEach(this::end);
  }

  public void mend() {
    state = State.OPEN;
  }

  @Override
  public void close() throws IOException {
    entrance.close();
    cut();
  }

  private void acceptAll() {
    try {
      while (true) {
        connect(entrance.accept());
      }
    } catch (IOException closed) {
      cut();
    }
  }

  private synchronized void connect(Socket client) {
    if (state == State.CUT) {
      end(client);
      return;
    }
    try {
      Socket server = new Socket(LOOPBACK, serverPort);
      sockets.addAll(Set.of(client, server));
      inBackground(() -> copy(client, server, false));
      inBackground(() -> copy(server, client, true));
    } catch (IOException serverIsDown) {
      end(client);
    }
  }

  private void copy(Socket from, Socket to, boolean replies) {
    byte[] buffer = new byte[16_384];
    try (from;
        to) {
      to.setTcpNoDelay(true);
      for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
        if (state == State.OPEN || !replies) {
          to.getOutputStream().write(buffer, 0, count);
        }
      }
    } catch (IOException broken) {
      // Both ends are closed now, which is how they learn of it.
    }
    sockets.removeAll(Set.of(from, to));
  }

  private void end(Socket socket) {
    try {
      socket.close();
    } catch (IOException broken) {
      // It is of no more use either way.
    }
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "relay");
    thread.setDaemon(true);
    thread.start();
  }
}
