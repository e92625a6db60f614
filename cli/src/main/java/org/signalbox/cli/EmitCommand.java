package org.signalbox.cli;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.home.CommandException;
import org.signalbox.client.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "emit", description = "Sends an event to the routers.", sortOptions = false)
final class EmitCommand implements Callable<Integer> {
  static final String JSON_OR_TEXT =
      "A JSON object, array or quoted string; anything else is sent as text.";

  @Parameters(index = "0", paramLabel = "EVENT_CLASS", description = "The event's class.")
  String event = "";

  @Parameters(index = "1", arity = "0..1", paramLabel = "TARGET", description = JSON_OR_TEXT)
  @Nullable String target;

  @Option(names = "--json-target", description = "TARGET must be JSON, and may be a number.")
  boolean jsonTarget;

  @Option(names = "--type", paramLabel = "TEXT", description = "The event's type.")
  @Nullable String type;

  @Option(names = "--target-class", paramLabel = "CLASS", description = "The target's class.")
  @Nullable String targetClass;

  @Option(names = "--args", paramLabel = "JSON", description = "An array of handler arguments.")
  @Nullable String args;

  @Option(names = "--key", paramLabel = "TEXT", description = "An idempotency key.")
  @Nullable String key;

  @Option(names = "--group", paramLabel = "TEXT", description = "A group runs in order.")
  @Nullable String group;

  @Option(names = "--priority", paramLabel = "N", description = "1 runs first.")
  @Nullable Integer priority;

  @Option(
      names = "--run-at",
      paramLabel = "TIME",
      description = "The earliest start, such as 2030-01-31T09:00:00Z.")
  @Nullable String runAt;

  @Mixin ClientOptions client;

  @Override
  public Integer call() throws IOException {
    JsonObject body = body();
    JsonObject reply = client.connect().post("/api/events", body);
    client.print(reply, () -> List.of(describe(reply.getAsJsonArray("ids").asList())));
    return 0;
  }

  JsonObject body() {
    JsonObject body = new JsonObject();
    body.addProperty("event", event);
    body.addProperty("type", type);
    body.addProperty("targetClass", targetClass);
    body.addProperty("key", key);
    body.addProperty("group", group);
    body.addProperty("priority", priority);
    body.addProperty("runAt", runAt);
    body.entrySet().removeIf(option -> option.getValue().isJsonNull());
    if (target != null) {
      body.add("target", jsonTarget ? requireJson("TARGET", target) : Json.orText(target));
    }
    if (args != null) {
      body.add("args", requireJson("--args", args));
    }
    return body;
  }

  private static JsonElement requireJson(String name, String text) {
    return Json.parse(text).orElseThrow(() -> new CommandException(name + " is not JSON: " + text));
  }

  private static String describe(List<JsonElement> ids) {
    return (ids.size() == 1 ? "Accepted as item " : "Accepted as items ")
        + ids.stream().map(JsonElement::getAsString).collect(joining(", "));
  }
}
