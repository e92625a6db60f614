package org.signalbox.cli.node;

import java.io.IOException;
import org.signalbox.cli.home.Login;

/** A server that the application depends on: embedded, or the user's own. */
interface Backend extends AutoCloseable {
  /** Returns once the server accepts {@link #login}. */
  void start() throws IOException, InterruptedException;

  Login login();

  /** Where the server is, without any secret. */
  String place();
}
