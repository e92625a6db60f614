package org.signalbox.cli.node;

import static org.signalbox.cli.home.Variable.SIGNALBOX_BROKER_PASSWORD;
import static org.signalbox.cli.home.Variable.SIGNALBOX_BROKER_URL;
import static org.signalbox.cli.home.Variable.SIGNALBOX_BROKER_USER;

import java.io.IOException;
import org.signalbox.cli.home.DataFolder;
import org.signalbox.cli.home.Home;
import org.signalbox.cli.home.Isolation;
import org.signalbox.cli.home.Login;

/** The broker that the environment names, or else one in this JVM. */
final class Broker {
  private Broker() {}

  static Backend choose(Home home, DataFolder data, int port, String adminPassword) {
    if (SIGNALBOX_BROKER_URL.value().isPresent()) {
      return new External(home);
    }
    Ports.requireFree(port, "--jms-port");
    return new Embedded(home, data, port, adminPassword);
  }

  /** Artemis finds its providers through the starting thread, which does nothing else. */
  private static BrokerKit artemis(Home home) throws IOException {
    Isolation jars = new Isolation(home.brokerJars());
    Thread.currentThread().setContextClassLoader(jars);
    return jars.create("Artemis", BrokerKit.class);
  }

  private record External(Home home) implements Backend {
    @Override
    public void start() throws IOException {
      artemis(home).probe(login());
    }

    @Override
    public Login login() {
      return new Login(
          SIGNALBOX_BROKER_URL.value().orElseThrow(),
          SIGNALBOX_BROKER_USER.value().orElse(""),
          SIGNALBOX_BROKER_PASSWORD.value().orElse(""));
    }

    @Override
    public String place() {
      return "external, at " + SIGNALBOX_BROKER_URL;
    }

    @Override
    public void close() {}
  }

  private static final class Embedded implements Backend {
    private final Home home;
    private final DataFolder data;
    private final int port;
    private final Login login;
    private AutoCloseable server = () -> {};

    Embedded(Home home, DataFolder data, int port, String adminPassword) {
      this.home = home;
      this.data = data;
      this.port = port;
      this.login = new Login("tcp://" + Ports.LOOPBACK + ":" + port, "admin", adminPassword);
    }

    @Override
    public void start() throws IOException {
      System.setProperty("signalbox.broker.data", data.folder("broker").toString());
      System.setProperty("signalbox.broker.port", Integer.toString(port));
      server = artemis(home).start(home.brokerConfiguration(), login);
    }

    @Override
    public Login login() {
      return login;
    }

    @Override
    public String place() {
      return login.url();
    }

    @Override
    public void close() throws Exception {
      server.close();
    }
  }
}
