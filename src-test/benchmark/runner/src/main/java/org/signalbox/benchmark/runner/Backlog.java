package org.signalbox.benchmark.runner;

/** The waiting items of a paused queue. They may be too many to run them all. */
record Backlog(Side side, String queue) {
  /** Lets about so many finish, and returns how many that was a second. */
  double rate(int items) throws Exception {
    Database database = side.database();
    long oldest = database.number("select min(id) from signalbox.item");
    // Items finish roughly in order, and the newest id is far cheaper to ask for than a count.
    String left =
        "select %d - coalesce(max(id), %d) from signalbox.history where id >= %<d"
            .formatted(oldest + items - 1, oldest);
    double seconds =
        side.seconds(
            () -> {
              side.resume(queue);
              Progress.awaitZero("items to finish", () -> database.number(left));
              database.execute("begin isolation level repeatable read; select 1");
            });
    side.pause(queue);
    long done = database.count("signalbox.history where status = 'DONE' and id >= " + oldest);
    database.execute("commit");
    Progress.awaitZero(
        "workers to rest", () -> database.count("signalbox.slot where queue = '" + queue + "'"));
    return done / seconds;
  }
}
