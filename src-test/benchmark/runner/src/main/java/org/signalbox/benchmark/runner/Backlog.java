package org.signalbox.benchmark.runner;

import org.signalbox.benchmark.driver.Command;

/** The waiting items of a paused queue. They may be too many to run them all. */
record Backlog(Side side, String queue) {
  /** Lets about so many finish, and returns how many that was a second. */
  double rate(int items) throws Exception {
    Database database = side.database();
    String finished =
        "signalbox.history where status = 'DONE' and id >= "
            + database.number("select min(id) from signalbox.item");
    long before = database.count(finished);
    long enough = side.command(Command.TALLY) + items;
    double seconds =
        side.seconds(
            () -> {
              side.resume(queue);
              Progress.awaitZero("items to finish", () -> enough - side.command(Command.TALLY));
              // What was committed by now is counted off the clock.
              database.execute("begin isolation level repeatable read; select 1");
            });
    side.pause(queue);
    long done = database.count(finished) - before;
    database.execute("commit");
    Progress.awaitZero(
        "workers to rest", () -> database.count("signalbox.slot where queue = '" + queue + "'"));
    return done / seconds;
  }
}
