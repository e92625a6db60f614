package org.signalbox.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.signalbox.client.NodeClient;

/** A running node, which all the tests of an application share. */
final class NodeProcess implements AutoCloseable {
  private static final Duration START = Duration.ofMinutes(3);

  private final Launcher launcher;
  private final Process process;
  private final Collection<String> lines = new ConcurrentLinkedQueue<>();
  private final Thread echo = new Thread(this::echo, "signalbox-output");
  private final Properties facts = new Properties();
  private final Windows windows;

  private NodeProcess(Launcher launcher) throws IOException {
    this.launcher = launcher;
    this.windows = new Windows(launcher);
    this.process = launcher.run();
  }

  static NodeProcess start(Path app) throws IOException {
    NodeProcess node = new NodeProcess(Launcher.forCopyOf(app));
    try {
      node.awaitReady();
      return node;
    } catch (IOException | RuntimeException | AssertionError e) {
      node.close();
      throw e;
    }
  }

  Launcher launcher() {
    return launcher;
  }

  Windows windows() {
    return windows;
  }

  String property(String name) {
    return Optional.ofNullable(facts.getProperty(name))
        .orElseThrow(() -> new IllegalArgumentException(name + " is none of " + facts.keySet()));
  }

  Api api() {
    return new Api(new NodeClient(URI.create(property("http.url")), property("admin.password")));
  }

  Database database() {
    return new Database(property("db.url"), property("db.user"), property("db.password"));
  }

  String output() {
    return String.join("\n", lines);
  }

  @Override
  public void close() throws IOException {
    process.getOutputStream().close();
    process.onExit().join();
  }

  private void awaitReady() throws IOException {
    echo.setDaemon(true);
    echo.start();
    Path file = launcher.data().resolve("node.properties");
    Patience.await(
        START,
        () -> Files.exists(file) || !echo.isAlive(),
        () -> "The node did not become ready:\n" + output());
    if (!echo.isAlive()) {
      throw new IllegalStateException("The node did not start:\n" + output());
    }
    try (Reader text = Files.newBufferedReader(file)) {
      facts.load(text);
    }
  }

  private void echo() {
    process
        .inputReader(UTF_8)
        .lines()
        .forEach(
            line -> {
              lines.add(line);
              System.out.println("[node] " + line);
            });
  }
}
