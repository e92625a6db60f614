package org.signalbox.cli.client;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;

/** The reply to {@code GET /api/status}. */
public record Status(
    boolean ready,
    List<String> problems,
    int nodes,
    List<Queue> queues,
    List<Router> routers,
    long unrouted) {

  record Queue(
      String name,
      boolean paused,
      int threads,
      long todo,
      long ready,
      long running,
      long failed,
      long done) {}

  record Router(String name, boolean immediate, int queues, long todo) {}

  public static Status from(JsonObject reply) {
    return new Gson().fromJson(reply, Status.class);
  }

  public String describe() {
    List<String> lines = new ArrayList<>();
    lines.add((ready ? "Ready, " : "Not ready, ") + nodes + (nodes == 1 ? " node" : " nodes"));
    problems.forEach(problem -> lines.add("  " + problem));
    if (unrouted > 0) {
      lines.add("Events that no router took: " + unrouted);
    }
    if (!queues.isEmpty()) {
      lines.add("");
      lines.addAll(queueTable().lines());
    }
    if (!routers.isEmpty()) {
      lines.add("");
      lines.addAll(routerTable().lines());
    }
    return String.join(System.lineSeparator(), lines);
  }

  private Table queueTable() {
    var table =
        new Table("QUEUE", "STATE", "THREADS", "TODO", "READY", "RUNNING", "FAILED", "DONE");
    for (Queue q : queues) {
      String state = q.paused ? "paused" : "active";
      table.add(q.name, state, q.threads, q.todo, q.ready, q.running, q.failed, q.done);
    }
    return table;
  }

  private Table routerTable() {
    var table = new Table("ROUTER", "MODE", "QUEUES", "TODO");
    for (Router r : routers) {
      table.add(r.name, r.immediate ? "immediate" : "scheduled", r.queues, r.todo);
    }
    return table;
  }
}
