package org.signalbox.test.faults;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.signalbox.test.rig.Places;
import org.signalbox.test.rig.Program;

/** A light steady load on one node, under which nothing may grow. */
final class Soak {
  static final int LEAST_MINUTES = 3;
  private static final int ITEMS_PER_SECOND = 30;
  private static final String JCMD = Path.of(Places.JAVA).resolveSibling("jcmd").toString();
  private static final String CONNECTIONS =
      "select count(*) from pg_stat_activity where application_name in (select session_name from signalbox.node)";
  private static final String HOT_KILOBYTES =
      """
      select sum(pg_total_relation_size('signalbox.' || name))::bigint / 1024
      from unnest('{item,wake,slot,node,join_instance,join_part,table_row,taken_file}'::text[]) name
      """;

  /** With the rise that is taken for noise: a share, and a fixed amount. */
  enum Gauge {
    HEAP_KB(0.05, 1_024),
    THREADS(0, 10),
    CONNECTIONS(0, 4),
    HOT_TABLES_KB(0.2, 512),
    HISTORY_ROWS(0.2, 500);

    private final double share;
    private final long amount;

    Gauge(double share, long amount) {
      this.share = share;
      this.amount = amount;
    }

    /** The first third warms up. Workers come and go, so a leak of threads shows in the floor. */
    boolean grew(List<Long> samples) {
      int third = samples.size() / 3;
      long earlier = level(samples.subList(third, samples.size() - third));
      long later = level(samples.subList(samples.size() - third, samples.size()));
      return later > earlier * (1 + share) + amount;
    }

    private long level(List<Long> samples) {
      return this == THREADS ? Collections.min(samples) : Collections.max(samples);
    }
  }

  private Soak() {}

  /** Prints each minute's figures and the verdict, and returns whether all is well. */
  static boolean run(long seed, int minutes) throws Exception {
    try (Cluster cluster = Cluster.running(1, "signalbox.retention = 1m\n")) {
      cluster.awaitReady();
      long began = System.nanoTime();
      Map<Gauge, List<Long>> samples = new EnumMap<>(Gauge.class);
      try (Load load = new Load(cluster, seed, ITEMS_PER_SECOND, 0)) {
        printRow("MINUTE", List.of(Gauge.values()));
        for (int minute = 1; minute <= minutes; minute++) {
          TimeUnit.NANOSECONDS.sleep(began + TimeUnit.MINUTES.toNanos(minute) - System.nanoTime());
          List<Long> row = new ArrayList<>();
          for (Gauge gauge : Gauge.values()) {
            long value = read(gauge, cluster);
            row.add(value);
            samples.computeIfAbsent(gauge, first -> new ArrayList<>()).add(value);
          }
          printRow(minute, row);
        }
        Round round = Round.judge(cluster, load, seed, List.of(), began);
        List<Gauge> grown =
            samples.keySet().stream().filter(gauge -> gauge.grew(samples.get(gauge))).toList();
        System.out.print(round.summary());
        System.out.println("Growth    " + (grown.isEmpty() ? "PASS" : "FAIL " + grown));
        return round.violations().isEmpty() && grown.isEmpty();
      }
    }
  }

  private static long read(Gauge gauge, Cluster cluster) {
    return switch (gauge) {
      // The histogram counts what a full collection leaves.
      case HEAP_KB -> ask(cluster, "GC.class_histogram", "(?m)^Total +\\d+ +(\\d+)") / 1024;
      case THREADS -> ask(cluster, "PerfCounter.print", "java\\.threads\\.live=(\\d+)");
      case CONNECTIONS -> cluster.db.number(CONNECTIONS);
      case HOT_TABLES_KB -> cluster.db.number(HOT_KILOBYTES);
      case HISTORY_ROWS -> cluster.db.number("select count(*) from signalbox.history");
    };
  }

  private static long ask(Cluster cluster, String command, String figure) {
    String answer = Program.run(JCMD, "" + cluster.members.get(0).pid(), command);
    Matcher found = Pattern.compile(figure).matcher(answer);
    if (!found.find()) {
      throw new IllegalStateException(command + " answered: " + answer);
    }
    return Long.parseLong(found.group(1));
  }

  private static void printRow(Object first, List<?> cells) {
    System.out.printf("%6s", first);
    cells.forEach(cell -> System.out.printf("%15s", cell));
    System.out.println();
  }
}
