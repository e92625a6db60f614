package org.signalbox.cli.node;

import static org.signalbox.cli.home.Variable.SIGNALBOX_ADMIN_PASSWORD;
import static org.signalbox.cli.home.Variable.SIGNALBOX_BROKER_URL;
import static org.signalbox.cli.home.Variable.SIGNALBOX_DB_URL;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import org.signalbox.cli.cache.ClassCache;
import org.signalbox.cli.client.Status;
import org.signalbox.cli.home.AppFolder;
import org.signalbox.cli.home.CommandException;
import org.signalbox.cli.home.DataFolder;
import org.signalbox.cli.home.Home;
import org.signalbox.cli.home.NodeFile;
import org.signalbox.client.NodeClient;

/** The life of a node, from an empty JVM to a graceful stop. */
public record Node(Home home, AppFolder app, DataFolder data, int port, int jmsPort) {
  private static final Duration READY_TIMEOUT = Duration.ofSeconds(60);
  private static final Duration READY_POLL = Duration.ofMillis(50);

  /** Where a ready node's parts are, without any secret. */
  public record Places(URI http, String broker, String database, Path log) {}

  /** Runs until asked to stop. Whether it returns or throws, nothing is left running. */
  public void run(Consumer<Places> whenReady) throws IOException, InterruptedException {
    // Payara sets this as it boots, which is too late once a socket has been opened.
    System.setProperty("java.net.preferIPv4Stack", "true");
    StopSignal stop = new StopSignal();
    try (Parts parts = new Parts()) {
      parts.add(data.lock());
      Files.deleteIfExists(data.nodeFile());
      Ports.requireFree(port, "--port");
      Path work = data.emptyFolder("work");
      System.setProperty("java.io.tmpdir", data.folder("work/tmp").toString());
      Path log = Logging.start(data.folder("logs"), work);
      Optional<Https> https = Https.prepare(work);
      String password = adminPassword();

      // They stop in the opposite order: the application, the broker, the database.
      Backend broker = chooseBroker(password);
      Backend database = chooseDatabase();
      Parts.Starting databaseStart = parts.start(database);
      Parts.Starting brokerStart = parts.start(broker);
      Deployment deployment = new Deployment(home, runnableApp(), data);
      Payara server = parts.add(deployment.boot(port, https));
      databaseStart.await();
      brokerStart.await();
      if (stop.isReceived()) {
        return;
      }
      deployment.deploy(server, database.login(), broker.login(), password);

      URI http = URI.create("http://" + Ports.LOOPBACK + ":" + port);
      if (becomesReady(new NodeClient(http, password), stop)) {
        parts.add(() -> Files.deleteIfExists(data.nodeFile()));
        new NodeFile(http, password, broker.login(), database.login()).writeTo(data);
        ConsoleLog.release();
        URI shown =
            https
                .map(secure -> URI.create("https://" + secure.address() + ":" + secure.port()))
                .orElse(http);
        whenReady.accept(new Places(shown, broker.place(), database.place(), log));
        ClassCache.update();
        stop.await();
      }
    }
  }

  /** The bundled example writes into its own folder, and the home may be read-only. */
  private AppFolder runnableApp() throws IOException {
    if (!app.path().equals(home.example())) {
      return app;
    }
    data.emptyFolder("example/lib");
    return AppFolder.at(data.copy(app.path(), "example"));
  }

  private String adminPassword() throws IOException {
    Optional<String> chosen = SIGNALBOX_ADMIN_PASSWORD.value();
    return chosen.isPresent() ? chosen.get() : data.password("admin.password");
  }

  private Backend chooseDatabase() {
    return SIGNALBOX_DB_URL.value().isPresent()
        ? new ExternalDatabase()
        : new EmbeddedDatabase(home, data);
  }

  private Backend chooseBroker(String adminPassword) {
    if (SIGNALBOX_BROKER_URL.value().isPresent()) {
      return new ExternalBroker(home);
    }
    if (port == jmsPort) {
      throw new CommandException("--port and --jms-port are both " + port + ", and must differ.");
    }
    Ports.requireFree(jmsPort, "--jms-port");
    return new EmbeddedBroker(home, data, jmsPort, adminPassword);
  }

  /** False if the node is asked to stop first. */
  private static boolean becomesReady(NodeClient client, StopSignal stop)
      throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(READY_TIMEOUT);
    while (!client.isReady()) {
      if (stop.arrivesWithin(READY_POLL)) {
        return false;
      }
      if (Instant.now().isAfter(deadline)) {
        throw new CommandException(
            "The node did not become ready: "
                + String.join("; ", Status.from(client.get("/api/status")).problems()));
      }
    }
    return true;
  }
}
