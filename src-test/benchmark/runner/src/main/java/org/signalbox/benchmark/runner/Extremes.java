package org.signalbox.benchmark.runner;

import java.time.Duration;
import java.util.Locale;

/** Measurements of a node that has many threads, queues or schedules. Each returns a sentence. */
record Extremes(Side side) {
  private static final Duration SETTLE = Duration.ofSeconds(15);
  private static final Duration WATCH = Duration.ofSeconds(20);

  String manyThreads() throws Exception {
    side.extendConfiguration("queue.WAITING.method = ~waiting\nqueue.WAITING.threads = 500\n");
    side.pause("WAITING");
    var ballast = new Ballast(side.database());
    ballast.remove();
    ballast.addItems("WAITING", 50_000, 0);
    double rate = new Backlog(side, "WAITING").rate(45_000);
    long connections =
        side.database().count("pg_stat_activity where application_name like 'signalbox-%'");
    ballast.remove();
    return "500 threads that wait 100 ms: %s items/s, with %d connections open."
        .formatted(Metric.RATE.format(rate), connections);
  }

  String idle() throws Exception {
    side.extendConfiguration(App.numbered(50, "queue.Idle#.method = ~tallied\n"));
    Thread.sleep(SETTLE.toMillis());
    ProcessHandle node = side.jvms().get(0).child().process().toHandle();
    Duration before = processorTime(node);
    Thread.sleep(WATCH.toMillis());
    double share = 100.0 * processorTime(node).minus(before).toMillis() / WATCH.toMillis();
    return String.format(
        Locale.ROOT, "Idle, with 50 more queues and a queue table: %.1f%% of a core.", share);
  }

  String manySchedules() throws Exception {
    side.resume(Growth.QUEUE);
    side.extendConfiguration(
        Growth.CONFIGURATION
            + App.numbered(200, "schedule.S#.interval = 1s\nschedule.S#.to = queue:TALLIED\n"));
    String ticks = "signalbox.history where attributes like '%ScheduledTime%'";
    Progress.awaitZero("ticks", () -> 1_000 - side.database().count(ticks));
    side.extendConfiguration(Growth.CONFIGURATION);
    long late =
        side.database()
            .number(
                "select round(1000 * extract(epoch from max(started_at - (attributes::json ->> 'ScheduledTime')::timestamptz))) from "
                    + ticks);
    return "200 schedules that tick each second: the latest of 1,000 ticks started after %d ms."
        .formatted(late);
  }

  private static Duration processorTime(ProcessHandle process) {
    return process.info().totalCpuDuration().orElseThrow();
  }
}
