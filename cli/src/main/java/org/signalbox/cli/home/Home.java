package org.signalbox.cli.home;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The installation, as {@code src/assembly/home.xml} lays it out. */
public record Home(Path path) {
  public static Home locate() {
    return new Home(commandJar().resolve("../..").normalize());
  }

  static Path commandJar() {
    return Path.of(
        URI.create(Home.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  public Path example() {
    return path.resolve("example");
  }

  public Path ear() {
    return path.resolve("deploy/signalbox.ear");
  }

  public Path rar() {
    return path.resolve("deploy/signalbox-rar.rar");
  }

  /** The WAR, unpacked, without an application. */
  public Path war() {
    return path.resolve("deploy/war");
  }

  public Path brokerConfiguration() {
    return path.resolve("broker/broker.xml");
  }

  public List<Path> brokerJars() throws IOException {
    return jarsIn(path.resolve("broker"));
  }

  /** Payara Micro's own classes. Its manifest puts the server's jars on the class path. */
  public Path bootJar() {
    return path.resolve("lib/boot.jar");
  }

  /** The JVM options that every node has, as an argument file. */
  public Path nodeOptions() {
    return path.resolve("lib/node.options");
  }

  /** The jar that holds the PostgreSQL programs for this platform. */
  public Path postgresJar() throws IOException {
    return jarsIn(path.resolve("postgres")).get(0);
  }

  /** What an application's classes need in order to load without a server. */
  List<Path> checkJars() throws IOException {
    return Stream.of(
            jarsIn(path.resolve("lib/check")),
            jarsIn(path.resolve("lib/server")),
            jarsIn(path.resolve("lib/persistence")),
            jarsIn(war().resolve("WEB-INF/lib")))
        .flatMap(List::stream)
        .toList();
  }

  static List<Path> jarsIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }
}
