package org.signalbox.cli.node;

import static org.signalbox.cli.home.Variable.SIGNALBOX_BROKER_PASSWORD;
import static org.signalbox.cli.home.Variable.SIGNALBOX_BROKER_URL;
import static org.signalbox.cli.home.Variable.SIGNALBOX_BROKER_USER;

import java.io.IOException;
import org.signalbox.cli.home.Home;
import org.signalbox.cli.home.Login;

/** The Artemis that the environment names. */
record ExternalBroker(Home home) implements Backend {
  @Override
  public void start() throws IOException {
    BrokerKit.load(home).probe(login());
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
