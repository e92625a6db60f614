package org.signalbox.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.home.AppFolder;
import org.signalbox.cli.home.CommandException;
import org.signalbox.cli.home.Home;
import org.signalbox.cli.node.Node;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Runs a node in the foreground, until SIGTERM or Ctrl-C.")
final class RunCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "APP",
      arity = "0..1",
      description = "The application's folder (default: the bundled example).")
  @Nullable Path app;

  @Mixin DataOption data;

  @Option(names = "--port", paramLabel = "N", description = "HTTP (default: ${DEFAULT-VALUE}).")
  int port = 8080;

  @Option(
      names = "--jms-port",
      paramLabel = "N",
      description = "The embedded broker (default: ${DEFAULT-VALUE}).")
  int jmsPort = 61616;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (app == null && Files.exists(AppFolder.at(Path.of("")).configurationFile())) {
      throw new CommandException(
          "This folder is an application: type 'signalbox run .' to run it. Without APP, run starts the example, from any other folder.");
    }
    Home home = Home.locate();
    AppFolder application = AppFolder.at(app == null ? home.example() : app);
    application.requireValid(home);
    new Node(home, application, data.folder(), port, jmsPort).run(this::announce);
    return 0;
  }

  private void announce(Node.Places places) {
    System.out.printf(
        """
        Signalbox is ready.
          HTTP      %s
          Broker    %s
          Database  %s
          Login     %s
          Log       %s
        Try, in another terminal:
          %s
        """,
        places.http(),
        places.broker(),
        places.database(),
        "admin, with the password in " + data.folder().nodeFile(),
        places.log(),
        commandToTry());
  }

  private String commandToTry() {
    return shellWord(System.getProperty("signalbox.command", "signalbox"))
        + (app == null ? " emit com.example.orders.OrderPlaced teapot" : " status")
        + (data.path.equals(DataOption.DEFAULT)
            ? ""
            : " --data " + shellWord(data.path.toString()));
  }

  static String shellWord(String text) {
    return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
