package org.signalbox.kit;

import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** The SQL function {@code signalbox.now()}, which all of a node's times follow. */
record Clock(Database database) {
  private static final String AHEAD =
      """
      create or replace function signalbox.now() returns timestamptz language sql
      as $$ select clock_timestamp() + interval '%s microseconds' $$
      """;

  /** The margin leaves out a heartbeat that had begun before the change. */
  private static final String HEARD =
      """
      select bool_and(seen_at > ?::timestamptz + interval '100 milliseconds')
      from signalbox.node where not replaced
      """;

  Instant now() {
    return read("signalbox.now()").toInstant();
  }

  /** Returns once the node, which learns the time from its heartbeat, knows. */
  void advance(Duration time) {
    long ahead =
        database.value(
            Long.class,
            "select (extract(epoch from signalbox.now() - clock_timestamp()) * 1e6)::bigint");
    // Rounded up by a millisecond, since the two readings above are a moment apart.
    database.run(AHEAD.formatted(ahead + TimeUnit.MICROSECONDS.convert(time.plusMillis(1))));
    Timestamp changed = read("clock_timestamp()");
    Patience.await(
        () -> database.value(Boolean.class, HEARD, changed), () -> "The node has no heartbeat.");
  }

  private Timestamp read(String function) {
    return database.value(Timestamp.class, "select " + function);
  }
}
