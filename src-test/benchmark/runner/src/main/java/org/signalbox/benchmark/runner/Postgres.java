package org.signalbox.benchmark.runner;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.signalbox.benchmark.driver.Rows;

/** The installed PostgreSQL, run on loopback in the lab's folder, and fully durable. */
record Postgres(Lab lab) {
  private static final Path DEBIAN_VERSIONS = Path.of("/usr/lib/postgresql");

  static Postgres start(Lab lab) throws IOException, InterruptedException {
    Path programs = findPrograms();
    Path data = lab.folder("postgres").resolve("data");
    Path passwordFile = Files.writeString(data.resolveSibling("password"), lab.password());
    lab.start(
            "initdb",
            command(
                programs.resolve("initdb"),
                "--pgdata=" + data,
                "--username=" + Lab.USER,
                "--pwfile=" + passwordFile,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C"))
        .awaitSuccess();
    var postgres = new Postgres(lab);
    lab.start(
            "postgres",
            command(
                programs.resolve("postgres"),
                "-D" + data,
                "--listen_addresses=" + Options.HOST,
                "--port=" + lab.options().databasePort,
                "--unix_socket_directories=",
                "--fsync=on",
                "--synchronous_commit=on",
                "--shared_preload_libraries="
                    + (lab.options().statements ? "pg_stat_statements" : ""),
                "--pg_stat_statements.track=all",
                "--max_wal_size=4GB")) // No checkpoint falls within a round.
        .awaitReady(postgres::version);
    return postgres;
  }

  String version() throws SQLException {
    try (Connection connection = connect("postgres")) {
      return "PostgreSQL " + connection.getMetaData().getDatabaseMajorVersion();
    }
  }

  /** An empty database, in place of the last, whose vacuuming would slow the next side. */
  Database createDatabase() throws SQLException {
    try (Connection connection = connect("postgres");
        Statement statement = connection.createStatement()) {
      statement.execute("drop database if exists benchmark with (force)");
      statement.execute("create database benchmark");
    }
    var database = new Database(url("benchmark"), connect("benchmark"));
    database.execute(Rows.CREATE);
    if (lab.options().statements) {
      database.execute("create extension pg_stat_statements");
    }
    return database;
  }

  private Connection connect(String database) throws SQLException {
    return DriverManager.getConnection(url(database), Lab.USER, lab.password());
  }

  private String url(String database) {
    return "jdbc:postgresql://" + Options.HOST + ":" + lab.options().databasePort + "/" + database;
  }

  private static ProcessBuilder command(Path program, String... arguments) {
    List<String> words = new ArrayList<>();
    if (new UnixSystem().getUid() == 0) {
      // PostgreSQL refuses to run as root, which it no longer is in a new user namespace.
      words.addAll(List.of("unshare", "-U"));
    }
    words.add(program.toString());
    words.addAll(List.of(arguments));
    return new ProcessBuilder(words);
  }

  private static Path findPrograms() throws IOException {
    List<Path> folders = new ArrayList<>();
    Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(Path::of)
        .forEach(folders::add);
    if (Files.isDirectory(DEBIAN_VERSIONS)) {
      try (Stream<Path> versions = Files.list(DEBIAN_VERSIONS)) {
        versions.sorted(Comparator.reverseOrder()).forEach(v -> folders.add(v.resolve("bin")));
      }
    }
    return folders.stream()
        .filter(folder -> Files.isExecutable(folder.resolve("postgres")))
        .findFirst()
        .orElseThrow(
            () ->
                new IOException(
                    "Install PostgreSQL: none is on the PATH or in " + DEBIAN_VERSIONS));
  }
}
