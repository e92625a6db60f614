package org.signalbox.test.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.signalbox.test.app.Db;

/** A durable PostgreSQL of the tests' own: Debian's if it is installed, else the embedded build. */
public final class Postgres {
  /** Named like the schema, which puts that schema on the default search path. */
  private static final String USER = "signalbox";

  private static final String PASSWORD = "pa$$:word=1";
  private static final Path DEBIAN = Path.of("/usr/lib/postgresql");
  private static Postgres shared;

  private final Path folder = Places.newFolder("postgres");
  private final int port = Places.freePort();
  private final AtomicInteger databases = new AtomicInteger();
  private final Disk disk;
  private final Path programs;
  private Program server;

  public Postgres(Disk disk) throws IOException {
    this.disk = disk;
    programs = findPrograms();
    Path password = Files.writeString(folder.resolve("password"), PASSWORD);
    launch(
            "initdb",
            "-U",
            USER,
            "--pwfile=" + password,
            "-A",
            "scram-sha-256",
            "-E",
            "UTF8",
            "--locale=C",
            "--no-sync")
        .awaitSuccess();
    start();
  }

  public static synchronized Postgres shared() {
    try {
      shared = shared == null ? new Postgres(Disk.ordinary()) : shared;
      return shared;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Db newDatabase() {
    String name = "test" + databases.incrementAndGet();
    try (Db admin = database("postgres")) {
      admin.execute("create database " + name);
    }
    return database(name);
  }

  public void start() {
    server = launch("postgres", "-p", "" + port, "-h", "127.0.0.1", "-k", "", "-N", "200");
    server.awaitOutput("ready to accept connections");
  }

  /** Ends the server and all its processes with no chance to write anything. */
  public void kill() {
    server.signal("STOP");
    List<ProcessHandle> children =
        ProcessHandle.of(server.pid()).orElseThrow().descendants().toList();
    children.forEach(ProcessHandle::destroyForcibly);
    server.kill();
    Eventually.until(
        () -> children.stream().noneMatch(child -> child.info().command().isPresent()));
  }

  private Db database(String name) {
    return Db.at("jdbc:postgresql://127.0.0.1:" + port + "/" + name, USER, PASSWORD);
  }

  private Program launch(String program, String... arguments) {
    // PostgreSQL refuses to run as root.
    List<String> command =
        new ArrayList<>(disk.runsAsRoot() ? List.of("unshare", "-U") : List.of());
    command.addAll(
        List.of(
            programs.resolve(program).toString(), "-D", disk.folder().resolve("data").toString()));
    command.addAll(List.of(arguments));
    return disk.start(Map.of(), command);
  }

  private Path findPrograms() throws IOException {
    try (Stream<Path> versions = Files.isDirectory(DEBIAN) ? Files.list(DEBIAN) : Stream.empty()) {
      var installed =
          versions
              .map(version -> version.resolve("bin"))
              .filter(bin -> Files.exists(bin.resolve("initdb")))
              .max(Comparator.naturalOrder());
      if (installed.isPresent()) {
        return installed.get();
      }
    }
    String jar = Path.of(Places.JAVA).resolveSibling("jar").toString();
    Program.run(
        "sh",
        "-c",
        "cd \"$0\" && \"$1\" xf \"$2\"/postgres/*.jar && tar -xof *.txz",
        folder.toString(),
        jar,
        Places.HOME.toString());
    return folder.resolve("bin");
  }
}
