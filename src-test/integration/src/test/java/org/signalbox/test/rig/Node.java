package org.signalbox.test.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.signalbox.test.app.Db;

/**
 * A node run by the {@code signalbox} command. It keeps its data folder and ports over restarts.
 */
public final class Node implements AutoCloseable {
  private static final String READY = "Signalbox is ready.";

  public final Path data = Places.newFolder("data");
  public final int port = Places.freePort();
  private final int jmsPort = Places.freePort();
  private final Map<String, String> environment = new HashMap<>();
  private Path home = Places.HOME;
  private Program process;

  /** With the embedded database and broker. */
  public Node() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::endEmbeddedDatabase));
  }

  /** With the embedded broker. */
  public Node(Db database) {
    environment.putAll(database.environment());
  }

  public Node(Db database, Artemis broker) {
    this(database);
    environment.putAll(broker.environment());
  }

  /** Runs the command of the built home folder. */
  public static Program command(Map<String, String> environment, String... arguments) {
    return command(Places.HOME, environment, arguments);
  }

  private static Program command(Path home, Map<String, String> environment, String... arguments) {
    List<String> command = new ArrayList<>(List.of(home.resolve("bin/signalbox").toString()));
    command.addAll(List.of(arguments));
    Map<String, String> all = new HashMap<>(environment);
    all.put("JAVA_HOME", System.getProperty("java.home"));
    all.put("SIGNALBOX_JAVA_OPTS", "-Xmx512m -XX:TieredStopAtLevel=1");
    return Program.start(all, command);
  }

  public Node with(String variable, String value) {
    environment.put(variable, value);
    return this;
  }

  public Node installedIn(Path home) {
    this.home = home;
    return this;
  }

  public Node launch(Path app) {
    process =
        command(
            home,
            environment,
            "run",
            app.toString(),
            "--data",
            data.toString(),
            "--port",
            "" + port,
            "--jms-port",
            "" + jmsPort);
    return this;
  }

  public Node awaitReady() {
    process.awaitOutput(READY);
    return this;
  }

  public Node start(Path app) {
    return launch(app).awaitReady();
  }

  public Program process() {
    return process;
  }

  public Http http() {
    return new Http(fact("http.url"), fact("admin.password"));
  }

  public Jms connectJms() {
    return new Jms(fact("broker.url"), "admin", fact("admin.password"));
  }

  public Db connectDb() {
    return Db.at(fact("db.url"), fact("db.user"), fact("db.password"));
  }

  public void stop() {
    process.signal("TERM");
    assertThat(process.awaitExit()).as(process::output).isIn(0, 143);
  }

  @Override
  public void close() {
    process.kill();
    endEmbeddedDatabase();
  }

  /** A killed node leaves its database running. */
  private void endEmbeddedDatabase() {
    Program.endByPidFile(data.resolve("database/postmaster.pid"));
  }

  private String fact(String name) {
    try (Reader reader = Files.newBufferedReader(data.resolve("node.properties"))) {
      Properties facts = new Properties();
      facts.load(reader);
      return facts.getProperty(name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
