package org.signalbox.benchmark.runner;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.signalbox.benchmark.peer.CamelPeer;
import org.signalbox.benchmark.peer.DbSchedulerPeer;
import org.signalbox.benchmark.peer.JdbcPeer;

/** How each side's JVM is started: on this JDK, with the same heap. */
record Launch(Lab lab, Database database) {
  private static final String JAVA_HOME = System.getProperty("java.home");

  ProcessBuilder of(Product product) throws IOException, URISyntaxException {
    int port = lab.options().httpPort;
    return switch (product) {
      case SIGNALBOX -> node(new App(lab).install(), port);
      case DB_SCHEDULER -> peer(DbSchedulerPeer.class, port);
      case JDBC -> peer(JdbcPeer.class, port);
      case CAMEL ->
          peer(
              CamelPeer.class,
              port,
              lab.options().jmsPort,
              lab.folder("camel-broker"),
              lab.checkout().resolve("jms-config/src/main/broker/broker.xml"));
    };
  }

  /** It uses the first node's broker. */
  ProcessBuilder furtherNode(int port) throws IOException {
    ProcessBuilder node = node(new App(lab).folder(), port);
    node.environment()
        .putAll(
            Map.of(
                "SIGNALBOX_BROKER_URL",
                lab.brokerUrl(),
                "SIGNALBOX_BROKER_USER",
                Lab.USER,
                "SIGNALBOX_BROKER_PASSWORD",
                lab.password()));
    return node;
  }

  private ProcessBuilder node(Path app, int port) throws IOException {
    return command(
        Stream.of(
            lab.checkout().resolve("cli/target/signalbox/bin/signalbox"),
            "run",
            app,
            "--data=" + lab.folder("node-" + port),
            "--port=" + port,
            "--jms-port=" + lab.options().jmsPort));
  }

  private ProcessBuilder peer(Class<?> main, Object... arguments) {
    Stream<Object> java =
        Stream.of(
            Path.of(JAVA_HOME, "bin", "java"),
            "-Xms" + lab.heap(),
            "-Xmx" + lab.heap(),
            // What the signalbox command gives a node, on a JDK that knows the option.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "--sun-misc-unsafe-memory-access=allow",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName());
    return command(Stream.concat(java, Stream.of(arguments)));
  }

  private ProcessBuilder command(Stream<Object> words) {
    var process = new ProcessBuilder(words.map(String::valueOf).toList());
    Map<String, String> environment = process.environment();
    String extraOptions = environment.getOrDefault("SIGNALBOX_JAVA_OPTS", "");
    // The caller's own settings could point the node at a real broker.
    environment.keySet().removeIf(name -> name.startsWith("SIGNALBOX_"));
    environment.put("JAVA_HOME", JAVA_HOME);
    environment.put(
        "SIGNALBOX_JAVA_OPTS", "-Xms%1$s -Xmx%1$s %2$s".formatted(lab.heap(), extraOptions));
    environment.put("SIGNALBOX_DB_URL", database.url());
    environment.put("SIGNALBOX_DB_USER", Lab.USER);
    environment.put("SIGNALBOX_DB_PASSWORD", lab.password());
    environment.put("SIGNALBOX_ADMIN_PASSWORD", lab.password());
    return process;
  }
}
