package org.signalbox.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.client.ApiPath;
import org.signalbox.cli.client.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that are one request each. */
final class Operations {
  private Operations() {}

  @Command(name = "status", description = "Shows the queues and routers of a running node.")
  static void status(@Mixin ClientOptions client) throws IOException {
    JsonObject reply = client.connect().get("/api/status");
    client.print(reply, () -> Status.from(reply).describe().lines().toList());
  }

  @Command(name = "stop", description = "Asks a node to stop.", sortOptions = false)
  static void stop(
      @Option(names = "--force", description = "Give running items no grace period.") boolean force,
      @Mixin ClientOptions client)
      throws IOException {
    JsonObject reply = client.connect().post("/api/node/stop?force=" + force, new JsonObject());
    client.print(reply, () -> List.of("The node is stopping."));
  }

  @Command(name = "pause", description = "Starts nothing more on a queue, on any node.")
  static void pause(@Parameters(paramLabel = "QUEUE") String queue, @Mixin ClientOptions client)
      throws IOException {
    client.post(ApiPath.of("queues/%s/pause", queue), "name", "paused", "ready", "running");
  }

  @Command(name = "resume", description = "Ends a queue's pause.")
  static void resume(@Parameters(paramLabel = "QUEUE") String queue, @Mixin ClientOptions client)
      throws IOException {
    client.post(ApiPath.of("queues/%s/resume", queue), "name", "paused", "ready", "running");
  }

  @Command(name = "enable", description = "Brings back a queue's disabled threads.")
  static void enable(@Parameters(paramLabel = "QUEUE") String queue, @Mixin ClientOptions client)
      throws IOException {
    client.post(ApiPath.of("queues/%s/enable", queue), "name", "threads", "disabled");
  }

  @Command(name = "threads", description = "Sets a queue's threads; without N, as configured.")
  static void threads(
      @Parameters(paramLabel = "QUEUE") String queue,
      @Parameters(paramLabel = "N", arity = "0..1") @Nullable Integer threads,
      @Mixin ClientOptions client)
      throws IOException {
    JsonObject body = new JsonObject();
    body.addProperty("threads", threads);
    client.print(client.connect().post(ApiPath.of("queues/%s/threads", queue).text(), body));
  }

  @Command(name = "new-copy", description = "Loads a queue's processing class again, or another.")
  static void newCopy(
      @Parameters(paramLabel = "QUEUE") String queue,
      @Parameters(paramLabel = "CLASS", arity = "0..1") @Nullable String name,
      @Mixin ClientOptions client)
      throws IOException {
    client.post(ApiPath.of("queues/%s/new-copy", queue).with("class", name));
  }

  @Command(name = "refresh", description = "Refreshes a service; by default, the configuration.")
  static void refresh(
      @Parameters(paramLabel = "SERVICE", arity = "0..1", defaultValue = "config") String service,
      @Mixin ClientOptions client)
      throws IOException {
    client.post(ApiPath.of("services/%s/refresh", service));
  }

  @Command(name = "run-now", description = "Runs a schedule now.")
  static void runNow(@Parameters(paramLabel = "SCHEDULE") String name, @Mixin ClientOptions client)
      throws IOException {
    client.post(ApiPath.of("schedules/%s/run", name));
  }

  @Command(name = "process", description = "Releases a router's to-do list now.")
  static void process(@Parameters(paramLabel = "ROUTER") String name, @Mixin ClientOptions client)
      throws IOException {
    client.post(ApiPath.of("routers/%s/process", name));
  }

  @Command(name = "cancel-request", description = "Cancels a function's request and its items.")
  static void cancelRequest(@Parameters(paramLabel = "ID") long id, @Mixin ClientOptions client)
      throws IOException {
    client.post(ApiPath.of("requests/%s/cancel", id));
  }

  @Command(name = "fire", description = "Fires a join's instance with the parts that it has.")
  static void fire(
      @Parameters(paramLabel = "JOIN") String join,
      @Parameters(paramLabel = "INSTANCE") String instance,
      @Mixin ClientOptions client)
      throws IOException {
    client.post(ApiPath.of("joins/%s/instances/%s/fire", join, instance));
  }

  @Command(name = "discard", description = "Forgets a join's instance and its parts.")
  static void discard(
      @Parameters(paramLabel = "JOIN") String join,
      @Parameters(paramLabel = "INSTANCE") String instance,
      @Mixin ClientOptions client)
      throws IOException {
    client.post(ApiPath.of("joins/%s/instances/%s/discard", join, instance));
  }
}
