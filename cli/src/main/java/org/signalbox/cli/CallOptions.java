package org.signalbox.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.signalbox.client.FunctionClient;
import org.signalbox.client.Json;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which function to call, and with what. */
final class CallOptions {
  @Parameters(index = "0", paramLabel = "FUNCTION", description = "The function's name.")
  String function = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "INPUT",
      description = EmitCommand.JSON_OR_TEXT)
  @Nullable String input;

  @Option(names = "--wait", paramLabel = "SECONDS", description = "How long a call waits (30).")
  int waitSeconds = 30;

  JsonObject call(FunctionClient functions) throws IOException {
    return functions.call(function, json(), Duration.ofSeconds(waitSeconds));
  }

  long request(FunctionClient functions) throws IOException {
    return functions.request(function, json());
  }

  private @Nullable JsonElement json() {
    return input == null ? null : Json.orText(input);
  }
}
