package org.signalbox.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.signalbox.client.FunctionClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "call", description = "Calls a function.", sortOptions = false)
final class CallCommand implements Callable<Integer> {
  @Mixin CallOptions call;

  @Option(names = "--async", description = "Make a durable request, and print its id.")
  boolean async;

  @Mixin ClientOptions client;

  @Override
  public Integer call() throws IOException {
    FunctionClient functions = new FunctionClient(client.connect());
    if (async) {
      long id = call.request(functions);
      System.out.println(client.json ? "{\"ids\":[" + id + "]}" : "Accepted as request " + id);
    } else {
      JsonObject reply = call.call(functions);
      client.print(
          reply,
          () -> reply.getAsJsonArray("queues").asList().stream().map(CallCommand::line).toList());
    }
    return 0;
  }

  private static String line(JsonElement queue) {
    JsonObject answer = queue.getAsJsonObject();
    String status = answer.get("status").getAsString();
    String outcome =
        status.equals("DONE")
            ? String.valueOf(answer.get("result"))
            : status + (answer.get("error") instanceof JsonPrimitive error ? " " + error : "");
    return answer.get("queue").getAsString() + ": " + outcome;
  }
}
