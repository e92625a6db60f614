package org.signalbox.benchmark.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.signalbox.benchmark.driver.Command;
import org.signalbox.benchmark.driver.Driver;

/** Gives a peer the environment variables and HTTP requests of a node, so one runner drives all. */
final class PeerServer {
  static final String ADMIN = "admin";
  private static final Logger LOG = Logger.getLogger(PeerServer.class.getName());
  private static final int POOL_SIZE = 32;

  private final Peer peer;
  private final Driver driver;

  private PeerServer(Peer peer) {
    this.peer = peer;
    driver = new Driver(peer, Executors.defaultThreadFactory());
  }

  static void serve(Peer peer, int port) throws IOException {
    // Otherwise each reply waits 40 ms for a delayed TCP acknowledgement, on the peer's clock.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server
        .createContext("/", new PeerServer(peer)::handle)
        .setAuthenticator(
            new BasicAuthenticator("benchmark") {
              @Override
              public boolean checkCredentials(String user, String password) {
                return user.equals(ADMIN) && password.equals(adminPassword());
              }
            });
    server.start();
  }

  static DataSource openPool() {
    var pool = new HikariDataSource();
    pool.setJdbcUrl(variable("SIGNALBOX_DB_URL"));
    pool.setUsername(variable("SIGNALBOX_DB_USER"));
    pool.setPassword(variable("SIGNALBOX_DB_PASSWORD"));
    pool.setMaximumPoolSize(POOL_SIZE);
    return pool;
  }

  static String adminPassword() {
    return variable("SIGNALBOX_ADMIN_PASSWORD");
  }

  private static String variable(String name) {
    return Objects.requireNonNull(System.getenv(name), name + " is not set");
  }

  private void handle(HttpExchange exchange) throws IOException {
    String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    try {
      reply(exchange, 200, String.valueOf(answer(exchange.getRequestURI().getPath(), body)));
    } catch (InterruptedException | ExecutionException | RuntimeException e) {
      LOG.log(Level.SEVERE, e, () -> body + " failed");
      reply(exchange, 500, e.toString());
    }
  }

  /** Any other path asks for readiness, which an answer proves. */
  private long answer(String path, String body) throws InterruptedException, ExecutionException {
    if (path.equals(Command.PATH)) {
      return driver.execute(body);
    } else if (path.endsWith("/pause")) {
      peer.pause();
    } else if (path.endsWith("/resume")) {
      peer.resume();
    }
    return 0;
  }

  private static void reply(HttpExchange exchange, int status, String text) throws IOException {
    try (exchange) {
      byte[] bytes = text.getBytes(UTF_8);
      exchange.sendResponseHeaders(status, bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }
}
