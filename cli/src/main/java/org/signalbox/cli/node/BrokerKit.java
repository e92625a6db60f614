package org.signalbox.cli.node;

import java.nio.file.Path;
import org.signalbox.cli.home.Login;

/** What a node needs of Artemis, whose jars are isolated. */
public interface BrokerKit {
  /** Starts an embedded broker whose one user is that of the login. Closing stops it. */
  AutoCloseable start(Path configuration, Login admin);

  /** Fails unless an external broker accepts the login. */
  void probe(Login login);
}
