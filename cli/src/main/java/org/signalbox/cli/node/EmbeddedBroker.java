package org.signalbox.cli.node;

import java.io.IOException;
import org.signalbox.cli.home.DataFolder;
import org.signalbox.cli.home.Home;
import org.signalbox.cli.home.Login;

/** An Artemis in this JVM, with its journal in the data folder. */
final class EmbeddedBroker implements Backend {
  private final Home home;
  private final DataFolder data;
  private final int port;
  private final Login login;
  private AutoCloseable server = () -> {};

  EmbeddedBroker(Home home, DataFolder data, int port, String adminPassword) {
    this.home = home;
    this.data = data;
    this.port = port;
    this.login = new Login("tcp://" + Ports.LOOPBACK + ":" + port, "admin", adminPassword);
  }

  @Override
  public void start() throws IOException {
    System.setProperty("signalbox.broker.data", data.folder("broker").toString());
    System.setProperty("signalbox.broker.port", Integer.toString(port));
    server = BrokerKit.load(home).start(home.brokerConfiguration(), login);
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
