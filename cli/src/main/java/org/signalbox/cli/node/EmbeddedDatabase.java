package org.signalbox.cli.node;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.home.CommandException;
import org.signalbox.cli.home.DataFolder;
import org.signalbox.cli.home.Home;
import org.signalbox.cli.home.Login;

/**
 * A durable PostgreSQL in the data folder. pg_ctl gives it a session of its own, so Ctrl-C reaches
 * the node alone, and the database outlasts the application's drain.
 */
final class EmbeddedDatabase implements Backend {
  private static final Logger LOG = Logger.getLogger(EmbeddedDatabase.class.getName());
  private static final String NAME = "signalbox";
  private static final String PASSWORD_FILE = "db.password";
  private static final String CLUSTER = "database";
  private static final String LOG_FILE = "logs/postgres.log";

  /** On the command line, where no edit of postgresql.conf can override them. */
  private static final String SETTINGS =
      "-c fsync=on -c synchronous_commit=on -c unix_socket_directories= -h " + Ports.LOOPBACK;

  private final Home home;
  private final DataFolder data;
  private final ScheduledExecutorService watchdog = Executors.newSingleThreadScheduledExecutor();
  private @Nullable PostgresPrograms programs;
  private int port;
  private String password = "";

  EmbeddedDatabase(Home home, DataFolder data) {
    this.home = home;
    this.data = data;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // the watchdog logs its own failures
  public void start() throws IOException, InterruptedException {
    var unpacked = new PostgresPrograms(home.postgresJar(), data);
    programs = unpacked;
    password = data.password(PASSWORD_FILE);
    if (!Files.exists(file(CLUSTER))) {
      create(unpacked);
    }
    stop(unpacked); // a killed node leaves its database running
    port = choosePort();
    if (Files.exists(file(LOG_FILE))) {
      Files.move(file(LOG_FILE), file(LOG_FILE + ".1"), REPLACE_EXISTING);
    }
    launch(unpacked);
    watchdog.scheduleWithFixedDelay(() -> reviveIfDead(unpacked), 1, 1, SECONDS);
  }

  /** Works in a draft, so that an interrupted first start leaves no half-made database. */
  private void create(PostgresPrograms postgres) throws IOException, InterruptedException {
    String draft = CLUSTER + ".draft";
    Path folder = data.emptyFolder(draft);
    postgres.run(
        "initdb",
        "--pgdata=" + draft,
        "--username=" + NAME,
        "--pwfile=" + PASSWORD_FILE,
        "--auth=scram-sha-256",
        "--encoding=UTF8",
        "--locale=C",
        "--locale-provider=builtin",
        "--builtin-locale=C.UTF-8",
        "--set=search_path=public", // or "$user" would lead into the schema signalbox
        "--set=log_checkpoints=off");
    postgres.runWithInput(
        "CREATE DATABASE " + NAME + "\n", "postgres", "--single", "-D", draft, "postgres");
    Files.move(folder, file(CLUSTER));
  }

  private int choosePort() throws IOException {
    Path file = file("db.port");
    int chosen = Ports.free(Files.exists(file) ? Integer.parseInt(firstLine(file)) : 0);
    data.write(file, chosen + "\n");
    return chosen;
  }

  private void launch(PostgresPrograms postgres) throws IOException, InterruptedException {
    // No process of ours owns it, and PostgreSQL would take a reused process id for a live server.
    Files.deleteIfExists(pidFile());
    String options = SETTINGS + " -p " + port;
    try {
      postgres.run("pg_ctl", "start", "-s", "-t3600", "-D", CLUSTER, "-l", LOG_FILE, "-o", options);
    } catch (CommandException e) {
      throw new CommandException("The embedded database did not start: " + lastFatalError(), e);
    }
  }

  private String lastFatalError() throws IOException {
    try (Stream<String> lines = Files.lines(file(LOG_FILE))) {
      return lines
          .filter(line -> line.matches(".*(FATAL|PANIC):.*"))
          .reduce((earlier, later) -> later)
          .orElse("see " + file(LOG_FILE));
    }
  }

  private void reviveIfDead(PostgresPrograms postgres) {
    try {
      if (!isRunning()) {
        LOG.warning("The embedded database has stopped. Starting it again.");
        launch(postgres);
      }
    } catch (IOException | CommandException e) {
      LOG.warning(e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void stop(PostgresPrograms postgres) throws IOException, InterruptedException {
    if (isRunning()) {
      postgres.run("pg_ctl", "stop", "-s", "-D", CLUSTER, "-m", "fast");
    }
  }

  /** The process must run this folder's programs, as its id may have been reused. */
  private boolean isRunning() throws IOException {
    Path ours = data.folder(PostgresPrograms.FOLDER).toRealPath();
    try {
      return Optional.of(firstLine(pidFile()))
          .filter(pid -> pid.matches("\\d+"))
          .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
          .flatMap(process -> process.info().command())
          .filter(command -> Path.of(command).startsWith(ours))
          .isPresent();
    } catch (NoSuchFileException stopped) {
      return false;
    }
  }

  private static String firstLine(Path file) throws IOException {
    return Files.readString(file).lines().findFirst().orElse("");
  }

  private Path pidFile() {
    return file(CLUSTER).resolve("postmaster.pid");
  }

  private Path file(String name) {
    return data.path().resolve(name);
  }

  @Override
  public Login login() {
    return new Login("jdbc:postgresql://" + address(), NAME, password);
  }

  /** In the form that psql takes. */
  @Override
  public String place() {
    return "postgresql://" + NAME + "@" + address();
  }

  private String address() {
    return Ports.LOOPBACK + ":" + port + "/" + NAME;
  }

  @Override
  public void close() throws IOException, InterruptedException {
    watchdog.shutdown();
    watchdog.awaitTermination(Long.MAX_VALUE, SECONDS);
    if (programs != null) {
      stop(programs);
    }
  }
}
