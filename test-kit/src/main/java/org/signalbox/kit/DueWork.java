package org.signalbox.kit;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Whatever a node is running, or will run without time having to pass. */
final class DueWork {
  /**
   * One snapshot, since an item hands its work on as it ends. A wake row is a group whose next item
   * is yet to be chosen. A rate limit counts once it holds an item for over a second.
   */
  private static final String BUSY_QUEUES =
      """
      select i.queue, bool_or(i.status = 'RUNNING') as running
      from signalbox.item i left join signalbox.queue q on q.name = i.queue
      where i.status = 'RUNNING' or (
        i.status = 'READY' and q.paused is not true
        and (i.due_at is null or i.due_at <= signalbox.now())
        and (q.next_start_at is null or q.next_start_at < signalbox.now() + interval '1 second')
        and (i.turn is null or i.turn = 'HEAD' or exists (
          select from signalbox.wake w
          where w.destination = i.destination and w.group_key = i.group_key)))
      group by i.queue
      """;

  /** Reading the windows takes a second, so it is left until a queue seems stuck. */
  private static final Duration SEEMS_STUCK = Duration.ofMillis(1_500);

  private final Api api;
  private final Database database;
  private final Windows windows;
  private final long startedAt = System.nanoTime();

  DueWork(NodeProcess node) {
    this.api = node.api();
    this.database = node.database();
    this.windows = node.windows();
  }

  /** Timers are read first: each stays due until it has made its items. */
  List<String> find() {
    Instant now = new Clock(database).now();
    List<String> due = new ArrayList<>();
    addTimers("routers", "nextRelease", now, due);
    addTimers("schedules", "nextRun", now, due);
    api.list("joins").forEach(join -> addInstances(join, now, due));
    boolean stuck = System.nanoTime() - startedAt > SEEMS_STUCK.toNanos();
    for (var row : database.run(BUSY_QUEUES)) {
      String queue = String.valueOf(row.get("queue"));
      if (Boolean.TRUE.equals(row.get("running")) || !(stuck && windows.isClosed(queue, now))) {
        due.add("items on " + queue);
      }
    }
    return due;
  }

  /** A timer has no time until the node's first look, and would miss a jump made before that. */
  private void addTimers(String list, String next, Instant now, List<String> due) {
    api.list(list).stream()
        .filter(timer -> Api.text(timer, "timetable").isPresent())
        .filter(timer -> Api.time(timer, next).filter(now::isBefore).isEmpty())
        .forEach(timer -> due.add("the timer of " + timer.get("name").getAsString()));
  }

  private void addInstances(JsonObject join, Instant now, List<String> due) {
    String name = join.get("name").getAsString();
    String query = "/api/joins/" + name + "/instances?state=OPEN";
    api.pages(query, "instances", "after").stream()
        .filter(open -> Api.time(open, "dueAt").filter(time -> !time.isAfter(now)).isPresent())
        .forEach(open -> due.add("the time-out of " + name + " " + open.get("instance")));
  }
}
