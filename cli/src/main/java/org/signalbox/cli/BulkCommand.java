package org.signalbox.cli;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.signalbox.cli.client.ApiPath;
import org.signalbox.client.NodeClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Acts on some items, or on all matches of a filter, and shows its progress. */
abstract class BulkCommand implements Callable<Integer> {
  @Command(name = "retry", description = "Gives failed items their attempts again.")
  static final class Retry extends BulkCommand {}

  @Command(name = "cancel", description = "Cancels items, and asks running ones to stop.")
  static final class Cancel extends BulkCommand {}

  @Command(name = "delete", description = "Deletes items that are not running.")
  static final class Delete extends BulkCommand {}

  @Command(name = "move", description = "Moves items to another queue.")
  static final class Move extends BulkCommand {
    @Option(names = "--to", paramLabel = "QUEUE", required = true, description = "The queue.")
    @Nullable String to;

    @Override
    @Nullable String target() {
      return to;
    }
  }

  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "ID",
      description = "The items. Without any, all that match the filters.")
  Set<Long> ids = new LinkedHashSet<>();

  @Mixin FilterOptions filter;

  @Option(names = "--dry-run", description = "Only count the items whose status allows it.")
  boolean dryRun;

  @Mixin ClientOptions client;

  private long matches;
  private long done;
  private long skipped;
  private final Set<JsonElement> reasons = new LinkedHashSet<>();

  @Nullable String target() {
    return null;
  }

  @Override
  public Integer call() throws IOException {
    ApiPath portions = meant(ApiPath.of("items/bulk/%s", spec.name()));
    if (!portions.text().contains("?")) {
      throw new ParameterException(spec.commandLine(), "Give ids, or at least one filter.");
    }
    NodeClient node = client.connect();
    String before = count(node);
    JsonObject result = new JsonObject();
    result.addProperty("matches", matches);
    if (!dryRun) {
      act(node, portions.with("to", target()), before);
      if (done + skipped < ids.size()) {
        skipped = ids.size() - done;
        reasons.add(new JsonPrimitive("There is no such item"));
      }
      result.addProperty("done", done);
      result.addProperty("skipped", skipped);
      result.add("reasons", new Gson().toJsonTree(reasons));
    }
    client.print(result);
    return skipped == 0 ? 0 : 1;
  }

  /** Returns the id from which on items are too new to be meant. */
  private String count(NodeClient node) throws IOException {
    ApiPath path = meant(ApiPath.of("items/count")).with("action", spec.name());
    JsonObject first = node.get(path.text());
    for (JsonObject reply = first; ; reply = node.get(path.with("before", next(reply)).text())) {
      matches += reply.get("count").getAsLong();
      if (next(reply) == null) {
        return first.get("before").getAsString();
      }
    }
  }

  private void act(NodeClient node, ApiPath portions, String before) throws IOException {
    long shownAt = System.nanoTime();
    for (String next = before; next != null; ) {
      JsonObject reply = node.post(portions.with("before", next).text(), new JsonObject());
      done += reply.get("done").getAsLong();
      skipped += reply.get("skipped").getAsLong();
      reply.getAsJsonArray("reasons").forEach(reasons::add);
      next = next(reply);
      if (System.nanoTime() - shownAt > TimeUnit.SECONDS.toNanos(1)) {
        shownAt = System.nanoTime();
        System.err.println((done + skipped) + " of " + matches);
      }
    }
  }

  private ApiPath meant(ApiPath path) {
    String chosen = ids.stream().map(String::valueOf).collect(Collectors.joining(","));
    return filter.addTo(path.with("ids", ids.isEmpty() ? null : chosen));
  }

  private static @Nullable String next(JsonObject reply) {
    return reply.get("next").isJsonNull() ? null : reply.get("next").getAsString();
  }
}
