package org.signalbox.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.home.AppFolder;
import org.signalbox.cli.home.Home;
import org.signalbox.client.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "try", description = "Runs one queue's handler once, without a server.")
final class TryCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "APP", description = "The application's folder.")
  Path app = Path.of("");

  @Parameters(index = "1", paramLabel = "QUEUE", description = "A named queue.")
  String queue = "";

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "INPUT",
      description = EmitCommand.JSON_OR_TEXT)
  @Nullable String input;

  @Override
  public Integer call() throws IOException {
    String json = input == null ? "null" : Json.orText(input).toString();
    System.out.println(AppFolder.at(app).tryHandler(Home.locate(), queue, json));
    return 0;
  }
}
