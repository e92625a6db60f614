package org.signalbox.cli.home;

import java.nio.file.Path;

/** Runs one queue's handler without a server. */
public interface Trial {
  /** The input and the result are JSON. */
  String run(Path app, String queue, String input);
}
