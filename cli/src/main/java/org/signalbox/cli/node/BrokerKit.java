package org.signalbox.cli.node;

import java.io.IOException;
import java.nio.file.Path;
import org.signalbox.cli.home.Home;
import org.signalbox.cli.home.Isolation;
import org.signalbox.cli.home.Login;

/** What a node needs of Artemis, whose jars are isolated. */
public interface BrokerKit {
  /** Artemis finds its providers through the calling thread, which must do nothing else. */
  static BrokerKit load(Home home) throws IOException {
    Isolation jars = new Isolation(home.brokerJars());
    Thread.currentThread().setContextClassLoader(jars);
    return jars.create("Artemis", BrokerKit.class);
  }

  /** Starts an embedded broker whose one user is that of the login. Closing stops it. */
  AutoCloseable start(Path configuration, Login admin);

  /** Fails unless an external broker accepts the login. */
  void probe(Login login);
}
