package org.signalbox.cli.node;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.signalbox.cli.home.Variable.SIGNALBOX_ADMIN_PASSWORD;
import static org.signalbox.cli.home.Variable.SIGNALBOX_BROKER_PASSWORD;
import static org.signalbox.cli.home.Variable.SIGNALBOX_BROKER_URL;
import static org.signalbox.cli.home.Variable.SIGNALBOX_BROKER_USER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.signalbox.cli.home.AppFolder;
import org.signalbox.cli.home.CommandException;
import org.signalbox.cli.home.DataFolder;
import org.signalbox.cli.home.Home;
import org.signalbox.cli.home.Login;
import org.signalbox.cli.home.Variable;

/**
 * What Payara Micro needs to run Signalbox. {@code setup-payara.sh} does this for a full server.
 */
record Deployment(Home home, AppFolder app, DataFolder data) {
  Payara boot(int port, Optional<Https> https) throws IOException {
    List<String> settings = new ArrayList<>(List.of("mdb-container.max-pool-size=1024"));
    settings.addAll(listener("http", Ports.LOOPBACK, port));
    https.ifPresent(secure -> settings.addAll(listener("https", secure.address(), secure.port())));
    return Payara.boot(home.bootJar(), data.folder("work/payara"), settings);
  }

  private static List<String> listener(String protocol, String address, int port) {
    String listener =
        "network-config.network-listeners.network-listener." + protocol + "-listener.";
    return List.of(
        listener + "address=" + address, listener + "port=" + port, listener + "enabled=true");
  }

  void deploy(Payara server, Login database, Login broker, String adminPassword)
      throws IOException {
    System.setProperty("signalbox.app", app.path().toString());
    SIGNALBOX_ADMIN_PASSWORD.publish(adminPassword);
    SIGNALBOX_BROKER_URL.publish(broker.url());
    SIGNALBOX_BROKER_USER.publish(broker.user());
    SIGNALBOX_BROKER_PASSWORD.publish(broker.password());
    hideMicroProfileEndpoints(server);
    createPool(server, database);
    server.run("deploy", "--name=signalbox-rar", home.rar().toString());
    Optional<String> complaint =
        server.attempt("deploy", "--name=signalbox", "--contextroot=/", layOutWar().toString());
    if (complaint.isPresent()) {
      throw ConsoleLog.firstHeldError()
          .map(cause -> CommandException.because("The application did not deploy", cause))
          .orElseGet(
              () -> new CommandException("The application did not deploy: " + complaint.get()));
    }
  }

  /**
   * They would answer without a login. Even disabled, they hold their paths on a virtual server.
   */
  private static void hideMicroProfileEndpoints(Payara server) {
    for (String feature : List.of("microprofile-healthcheck", "metrics", "openapi")) {
      server.run("set-" + feature + "-configuration", "--enabled=false", "--virtualservers=none");
    }
  }

  /** The login goes by reference, which keeps it from the command parser, the log and the disk. */
  private static void createPool(Payara server, Login database) {
    System.setProperty("signalbox.pool.url", JdbcUrl.of(database));
    server.run(
        "create-jdbc-connection-pool",
        "--datasourceclassname=org.signalbox.server.jdbc.SignalboxDataSource",
        "--restype=javax.sql.DataSource",
        "--steadypoolsize=4",
        "--maxpoolsize=" + poolSize(),
        "--isisolationguaranteed=false",
        "--isconnectvalidatereq=true",
        "--validationmethod=custom-validation",
        "--validationclassname=org.glassfish.api.jdbc.validation.JDBC40ConnectionValidation",
        // The default listener puts a proxy around every call, which disguises SQL exceptions.
        "--sqltracelisteners=null",
        "--property=url=${signalbox.pool.url}",
        "signalbox");
    server.run("create-jdbc-resource", "--connectionpoolid=signalbox", "jdbc/signalbox");
    // The default data source would be an H2 that listens on the network and is lost at restart.
    server.run("set", "resources.jdbc-resource.jdbc/__default.pool-name=signalbox");
  }

  private static String poolSize() {
    String size = Variable.SIGNALBOX_DB_CONNECTIONS.value().orElse("32");
    if (!size.matches("[4-9]|[1-9]\\d{1,2}")) {
      throw new CommandException("SIGNALBOX_DB_CONNECTIONS must be from 4 to 999: " + size);
    }
    return size;
  }

  /** A copy, so that rebuilding Signalbox or the application does not disturb a running node. */
  private Path layOutWar() throws IOException {
    Path war = data.copy(home.war(), "work/war");
    for (Path jar : app.jars()) {
      Files.copy(jar, war.resolve("WEB-INF/lib").resolve(jar.getFileName()), REPLACE_EXISTING);
    }
    return war;
  }
}
