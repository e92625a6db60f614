package org.signalbox.test.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.mariadb.jdbc.MariaDbDataSource;
import org.signalbox.test.app.Db;

/** The installed MariaDB, with the database {@code shop}. */
public final class MariaDb implements AutoCloseable {
  public static final String USER = "clerk";
  public static final String PASSWORD = "maria s3cret";

  private static final Path SERVER = Path.of("/usr/sbin/mariadbd");

  private final Path folder = Places.newFolder("mariadb");
  private final int port = Places.freePort();
  private Program server;

  public String url() {
    return "jdbc:mariadb://127.0.0.1:" + port + "/shop";
  }

  /** Skips the test on a machine without MariaDB, except in CI. */
  public void ensureRunning() throws IOException {
    Assumptions.assumeTrue(
        Files.exists(SERVER) || System.getenv("CI") != null, "MariaDB is not installed");
    if (server == null) {
      Program.run(
          "mariadb-install-db",
          "--no-defaults",
          "--force",
          "--skip-test-db",
          "--datadir=" + folder.resolve("data"));
      Files.writeString(
          folder.resolve("init.sql"),
          """
          create database if not exists shop;
          grant all on *.* to %s@'127.0.0.1' identified by '%s';
          """
              .formatted(USER, PASSWORD));
    } else if (server.isAlive()) {
      return;
    }
    server =
        Program.start(
            Map.of(),
            List.of(
                SERVER.toString(),
                "--no-defaults",
                "--user=" + System.getProperty("user.name"),
                "--datadir=" + folder.resolve("data"),
                "--bind-address=127.0.0.1",
                "--port=" + port,
                "--socket=socket",
                "--skip-name-resolve",
                "--init-file=" + folder.resolve("init.sql")));
    server.awaitOutput("ready for connections");
  }

  public Db connect() throws SQLException {
    MariaDbDataSource source = new MariaDbDataSource(url());
    source.setUser(USER);
    source.setPassword(PASSWORD);
    return Db.of(source);
  }

  public static void addDriverTo(Path app) throws IOException {
    Files.copy(
        Path.of(
            MariaDbDataSource.class.getProtectionDomain().getCodeSource().getLocation().getPath()),
        app.resolve("lib/mariadb.jar"));
  }

  @Override
  public void close() {
    if (server != null) {
      server.kill();
    }
  }
}
