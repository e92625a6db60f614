package org.signalbox.cli;

import java.nio.file.Path;
import org.signalbox.cli.home.DataFolder;
import picocli.CommandLine.Option;

/** The option by which a node and its clients find each other. */
final class DataOption {
  static final Path DEFAULT = Path.of(".signalbox");

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The node's data folder (default: ${DEFAULT-VALUE}).")
  Path path = DEFAULT;

  DataFolder folder() {
    return new DataFolder(path.toAbsolutePath().normalize());
  }
}
