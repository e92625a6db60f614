package org.signalbox.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "stop", description = "Asks a node to stop.", sortOptions = false)
final class StopCommand implements Callable<Integer> {
  @Option(names = "--force", description = "Give running items no grace period.")
  boolean force;

  @Mixin ClientOptions client;

  @Override
  public Integer call() throws IOException {
    JsonObject reply = client.connect().post("/api/node/stop?force=" + force, new JsonObject());
    System.out.println(client.json ? reply : "The node is stopping.");
    return 0;
  }
}
