package org.signalbox.engine.directory;

import static org.signalbox.engine.database.Sql.column;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;

/** The files of one folder that have their items and are still to be moved. */
record TakenFiles(String directory, Database database) {
  record Taken(Path path, String fingerprint, long cycle) {}

  /** Keeps other nodes off the folder until the transaction ends. False if one of them is on it. */
  boolean tryLock() {
    Sql lock =
        new Sql(
            "select pg_try_advisory_xact_lock(hashtextextended('signalbox directory ' || ?, 0))",
            directory);
    return database.one(lock, row -> row.getBoolean(1));
  }

  long nextCycle() {
    Sql next = new Sql("select nextval('signalbox.polling_cycle')");
    return database.one(next, row -> row.getLong(1));
  }

  List<Taken> all() {
    Sql select =
        new Sql(
            "select uri, fingerprint, cycle from signalbox.taken_file where directory = ?",
            directory);
    return database.list(
        select,
        row -> new Taken(Path.of(URI.create(row.getString(1))), row.getString(2), row.getLong(3)));
  }

  void add(List<FoundFile> files, long cycle) {
    database.call(
        new Sql(
                "insert into signalbox.taken_file select ?, ?, * from unnest(?::text[], ?::text[])",
                cycle,
                directory,
                column(files, String[]::new, file -> uri(file.path())),
                column(files, String[]::new, FoundFile::fingerprint))
            ::execute);
  }

  void forget(List<Taken> files) {
    database.call(
        new Sql(
                "delete from signalbox.taken_file where directory = ? and uri = any(?)",
                directory,
                column(files, String[]::new, file -> uri(file.path())))
            ::execute);
  }

  /** Unlike a path's text, its URI keeps a name in any encoding. */
  private static String uri(Path path) {
    return path.toUri().toString();
  }
}
