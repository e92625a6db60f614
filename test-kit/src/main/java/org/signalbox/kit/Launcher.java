package org.signalbox.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Runs the {@code signalbox} command on a copy of an application, in a throw-away folder. */
record Launcher(Path folder) {
  /** The rest of an APP folder is its sources, or files that its own node works on. */
  private static final List<String> APPLICATION =
      List.of("signalbox.properties", "wt.properties", "lib", "plugins");

  /** Below the ephemeral range, where a client's socket could take one while the node starts. */
  private static final int LOWEST_PORT = 10_000;

  private static final int PORTS = 8_000;

  static Launcher forCopyOf(Path app) throws IOException {
    if (!Files.isExecutable(command())) {
      throw new IllegalStateException(
          "There is no %s. Set the system property signalbox.home to the installation."
              .formatted(command()));
    }
    List<Path> parts = APPLICATION.stream().map(app::resolve).filter(Files::exists).toList();
    if (parts.stream().noneMatch(Files::isRegularFile)) {
      throw new IllegalStateException(
          "%s has no signalbox.properties or wt.properties. Name the APP folder in @SignalboxTest."
              .formatted(app));
    }
    Launcher launcher = new Launcher(Files.createTempDirectory("signalbox-test-"));
    Files.createDirectory(launcher.app());
    for (Path part : parts) {
      try (Stream<Path> files = Files.walk(part, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : files.toList()) {
          copy(file, launcher.app().resolve(app.relativize(file)));
        }
      }
    }
    return launcher;
  }

  Path app() {
    return folder.resolve("app");
  }

  Path data() {
    return folder.resolve("data");
  }

  /** Closing the process's input ends the node and its database, and removes the folder. */
  Process run() throws IOException {
    int port = twoFreePorts();
    ProcessBuilder run =
        signalbox(
            "run", "" + app(), "--data=" + data(), "--port=" + port, "--jms-port=" + (port + 1));
    try (InputStream keeper = Launcher.class.getResourceAsStream("keeper.sh")) {
      String script = new String(Objects.requireNonNull(keeper).readAllBytes(), UTF_8);
      run.command().addAll(0, List.of("sh", "-c", script, folder.toString()));
    }
    return run.redirectErrorStream(true).start();
  }

  /** The report of {@code signalbox check --json}. */
  String check() throws IOException {
    Process check = signalbox("check", app().toString(), "--json").start();
    try (InputStream report = check.getInputStream()) {
      return new String(report.readAllBytes(), UTF_8);
    }
  }

  private ProcessBuilder signalbox(String... arguments) {
    ProcessBuilder builder = new ProcessBuilder(arguments).directory(folder.toFile());
    builder.command().add(0, command().toString());
    Map<String, String> environment = builder.environment();
    // Above all SIGNALBOX_DB_URL: tests must never move the clock of a real database.
    environment
        .keySet()
        .removeIf(name -> name.matches("SIGNALBOX_(?!JAVA_OPTS|CACHE|NODE_GROUP).*"));
    environment.putIfAbsent("SIGNALBOX_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
    return builder;
  }

  /** Unless told otherwise, that of the installation whose {@code sdk} folder holds this jar. */
  private static Path command() {
    URI jar = URI.create("" + Launcher.class.getProtectionDomain().getCodeSource().getLocation());
    String home = System.getProperty("signalbox.home", Path.of(jar).resolve("../..").toString());
    return Path.of(home, "bin", "signalbox").toAbsolutePath().normalize();
  }

  /** Without the permissions, which may be those of a read-only installation. */
  private static void copy(Path from, Path to) throws IOException {
    if (Files.isDirectory(from)) {
      Files.createDirectory(to);
    } else {
      try (InputStream content = Files.newInputStream(from)) {
        Files.copy(content, to);
      }
    }
  }

  private static int twoFreePorts() throws IOException {
    return ThreadLocalRandom.current()
        .ints(PORTS, LOWEST_PORT, LOWEST_PORT + PORTS)
        .filter(port -> isFree(port) && isFree(port + 1))
        .findFirst()
        .orElseThrow(() -> new IOException("No loopback port is free"));
  }

  private static boolean isFree(int port) {
    try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return true;
    } catch (IOException taken) {
      return false;
    }
  }
}
