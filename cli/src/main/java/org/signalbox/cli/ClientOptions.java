package org.signalbox.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.client.ApiPath;
import org.signalbox.cli.client.Display;
import org.signalbox.cli.home.CommandException;
import org.signalbox.cli.home.NodeFile;
import org.signalbox.cli.home.Variable;
import org.signalbox.client.NodeClient;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that is a client of a running node. */
final class ClientOptions {
  enum User {
    ADMIN,
    READER,
    SENDER;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Mixin DataOption data;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "The node's address, in place of --data.")
  @Nullable URI url;

  @Option(
      names = "--user",
      paramLabel = "USER",
      description =
          "With --url: admin (the default), reader or sender, whose password is in SIGNALBOX_<USER>_PASSWORD.")
  User user = User.ADMIN;

  @Option(names = "--json", description = "Print the node's reply as JSON.")
  boolean json;

  NodeClient connect() throws IOException {
    if (url != null) {
      Variable password = Variable.valueOf("SIGNALBOX_" + user.name() + "_PASSWORD");
      return new NodeClient(url, user.toString(), password.requiredBy("--url"));
    }
    NodeFile node =
        NodeFile.read(data.folder().nodeFile()).filter(NodeFile::isAlive).orElseThrow(this::noNode);
    return new NodeClient(node.httpUrl(), node.adminPassword());
  }

  /** Posts nothing. If members are named, only those of the reply are shown, except as JSON. */
  void post(ApiPath path, String... shown) throws IOException {
    JsonObject reply = connect().post(path.text(), new JsonObject());
    if (!json && shown.length > 0) {
      reply.keySet().retainAll(List.of(shown));
    }
    print(reply);
  }

  void print(JsonObject reply) {
    print(reply, () -> Display.lines(reply));
  }

  void print(JsonObject reply, Supplier<List<String>> lines) {
    (json ? List.of(reply.toString()) : lines.get())
        .forEach(line -> System.out.println(Display.safe(line)));
  }

  private CommandException noNode() {
    return new CommandException(
        "No node is running on the data folder "
            + data.folder().path()
            + ". Start one with 'signalbox run', or name another with --data or --url.");
  }
}
