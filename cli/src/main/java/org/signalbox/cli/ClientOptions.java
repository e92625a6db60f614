package org.signalbox.cli;

import java.io.IOException;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.home.CommandException;
import org.signalbox.cli.home.NodeFile;
import org.signalbox.cli.home.Variable;
import org.signalbox.client.NodeClient;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that is a client of a running node. */
final class ClientOptions {
  @Mixin DataOption data;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "The node's address, used with SIGNALBOX_ADMIN_PASSWORD in place of --data.")
  @Nullable URI url;

  @Option(names = "--json", description = "Print the node's reply as JSON.")
  boolean json;

  NodeClient connect() throws IOException {
    if (url != null) {
      return new NodeClient(url, Variable.SIGNALBOX_ADMIN_PASSWORD.requiredBy("--url"));
    }
    NodeFile node =
        NodeFile.read(data.folder().nodeFile()).filter(NodeFile::isAlive).orElseThrow(this::noNode);
    return new NodeClient(node.httpUrl(), node.adminPassword());
  }

  private CommandException noNode() {
    return new CommandException(
        "No node is running on the data folder "
            + data.folder().path()
            + ". Start one with 'signalbox run', or name another with --data or --url.");
  }
}
