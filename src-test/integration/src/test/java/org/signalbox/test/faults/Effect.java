package org.signalbox.test.faults;

import java.util.List;
import org.signalbox.test.app.Db;

/** A committed run of a handler. Times are in microseconds. */
record Effect(String tag, int n, String queue, long started, long ended, String detail) {
  /** In the order in which they were written. */
  static List<Effect> readAll(Db db) {
    return db
        .texts(
            """
            select concat_ws(' ', tag, n, queue, (extract(epoch from started) * 1e6)::bigint,
              (extract(epoch from ended) * 1e6)::bigint, detail)
            from effect order by id
            """)
        .stream()
        .map(row -> parse(row.split(" ", 6)))
        .toList();
  }

  private static Effect parse(String[] row) {
    return new Effect(
        row[0].intern(),
        Integer.parseInt(row[1]),
        row[2].intern(),
        Long.parseLong(row[3]),
        Long.parseLong(row[4]),
        row[5]);
  }
}
