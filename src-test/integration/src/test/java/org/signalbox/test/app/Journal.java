package org.signalbox.test.app;

import java.util.List;

/**
 * What handlers did, by a tag that each test chooses. An effect is written in the handler's
 * transaction; a run is written outside it, so it stays after a rollback. Gates hold handlers back.
 */
public record Journal(Db db) {
  static final String TABLES =
      """
      select pg_advisory_xact_lock(1);
      create table if not exists effect (id bigserial primary key, tag text, n integer, tx xid8 default pg_current_xact_id());
      create table if not exists run (
        id bigserial primary key, tag text, n integer, queue text, pid bigint,
        started timestamptz default clock_timestamp(), ended timestamptz);
      create table if not exists gate (tag text primary key);
      """;

  public static Journal ofThisNode() {
    return new Journal(Db.ofThisNode());
  }

  public List<Long> effects(String tag) {
    return db.numbers("select n from effect where tag = ? order by id", tag);
  }

  public List<Long> runs(String tag) {
    return db.numbers("select n from run where tag = ? order by id", tag);
  }

  /** The text that each of a queue's finished items returned. */
  public List<String> results(String queue) {
    return db.texts(
        "select convert_from(result, 'UTF8') from signalbox.history where queue = ? order by id",
        queue);
  }

  public long endedRuns(String tag) {
    return db.number("select count(ended) from run where tag = ?", tag);
  }

  public long mostAtOnce(String tag) {
    return db.number(
        """
        select max((select count(*) from run b where b.tag = a.tag and b.started <= a.started and a.started < b.ended))
        from run a where tag = ?
        """,
        tag);
  }

  public void openGate(String tag) {
    db.execute("insert into gate values (?) on conflict do nothing", tag);
  }

  boolean isGateOpen(String tag) {
    return db.number("select count(*) from gate where tag = ?", tag) > 0;
  }

  long beginRun(String tag, int n, String queue) {
    return db.number(
        "insert into run (tag, n, queue, pid) values (?, ?, ?, ?) returning id",
        tag,
        n,
        queue,
        ProcessHandle.current().pid());
  }

  void endRun(long run) {
    db.execute("update run set ended = clock_timestamp() where id = ?", run);
  }
}
