package org.signalbox.benchmark.runner;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.peer.CamelPeer;
import org.signalbox.benchmark.peer.DbSchedulerPeer;

/** How each side's JVM is started: on this JDK, with the same heap. */
record Launch(Lab lab) {
  static final String HEAP = "1g";
  private static final String JAVA_HOME = System.getProperty("java.home");

  ProcessBuilder of(Product product, Database database) throws IOException, URISyntaxException {
    ProcessBuilder process =
        switch (product) {
          case SIGNALBOX -> node();
          case DB_SCHEDULER -> peer(DbSchedulerPeer.class, lab.ports().http);
          case CAMEL ->
              peer(
                  CamelPeer.class,
                  lab.ports().http,
                  lab.ports().jms,
                  lab.folder("camel-broker"),
                  lab.checkout().resolve("jms-config/src/main/broker/broker.xml"));
        };
    Map<String, String> environment = process.environment();
    String extraOptions = environment.getOrDefault("SIGNALBOX_JAVA_OPTS", "");
    // The caller's own settings could point the node at a real broker.
    environment.keySet().removeIf(name -> name.startsWith("SIGNALBOX_"));
    environment.put("JAVA_HOME", JAVA_HOME);
    environment.put("SIGNALBOX_JAVA_OPTS", "-Xms%s -Xmx%s %s".formatted(HEAP, HEAP, extraOptions));
    environment.put("SIGNALBOX_DB_URL", database.url());
    environment.put("SIGNALBOX_DB_USER", Lab.USER);
    environment.put("SIGNALBOX_DB_PASSWORD", lab.password());
    environment.put("SIGNALBOX_ADMIN_PASSWORD", lab.password());
    return process;
  }

  private ProcessBuilder node() throws IOException, URISyntaxException {
    return command(
        Stream.of(
            lab.checkout().resolve("signalbox"),
            "run",
            layOutApp(),
            "--data=" + lab.folder("node"),
            "--port=" + lab.ports().http,
            "--jms-port=" + lab.ports().jms));
  }

  private Path layOutApp() throws IOException, URISyntaxException {
    Path driver = Path.of(Driver.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Files.copy(driver, lab.folder("app/lib").resolve(driver.getFileName()));
    Path app = lab.folder("app");
    try (InputStream properties = Launch.class.getResourceAsStream("signalbox.properties")) {
      Files.copy(Objects.requireNonNull(properties), app.resolve("signalbox.properties"));
    }
    return app;
  }

  private static ProcessBuilder peer(Class<?> main, Object... arguments) {
    Stream<Object> java =
        Stream.of(
            Path.of(JAVA_HOME, "bin", "java"),
            "-Xms" + HEAP,
            "-Xmx" + HEAP,
            // What the signalbox command gives a node, on a JDK that knows the option.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "--sun-misc-unsafe-memory-access=allow",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName());
    return command(Stream.concat(java, Stream.of(arguments)));
  }

  private static ProcessBuilder command(Stream<Object> words) {
    return new ProcessBuilder(words.map(String::valueOf).toList());
  }
}
