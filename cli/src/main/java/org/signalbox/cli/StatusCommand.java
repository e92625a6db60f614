package org.signalbox.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.signalbox.cli.client.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Shows the queues and routers of a running node.")
final class StatusCommand implements Callable<Integer> {
  @Mixin ClientOptions client;

  @Override
  public Integer call() throws IOException {
    JsonObject reply = client.connect().get("/api/status");
    client.print(reply, () -> Status.from(reply).describe().lines().toList());
    return 0;
  }
}
