package org.signalbox.engine.access;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.logging.Logger;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.DatabaseException;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.ErrorText;

/** The record of operators' changes. */
@ApplicationScoped
public class Audit {
  private static final Logger LOG = Logger.getLogger(Audit.class.getName());

  /** One change, or an attempt at one. */
  public record Entry(
      long id, Instant at, String user, String action, boolean succeeded, String outcome) {}

  @Inject private Database database;

  /** Records a change that was made. */
  public void record(String user, String action) {
    record(user, action, true, "OK");
  }

  /** The change is over, so if the database does not take the entry, the log does. */
  public void record(String user, String action, boolean succeeded, String outcome) {
    Sql insert =
        new Sql(
            "insert into signalbox.audit values (default, signalbox.now(), ?, ?, ?, ?)",
            succeeded,
            ErrorText.clean(user),
            ErrorText.clean(action),
            ErrorText.clean(outcome));
    try {
      database.call(insert::execute);
    } catch (DatabaseException e) {
      LOG.warning(
          ErrorText.clean(
              "Not audited (%s): %s by %s: %s".formatted(e.getMessage(), action, user, outcome)));
    }
  }

  /** Newest first. */
  public List<Entry> list(long before, int limit) {
    Sql select =
        new Sql(
            "select * from signalbox.audit where id < ? order by id desc limit ?", before, limit);
    return database.list(select, Audit::entry);
  }

  private static Entry entry(ResultSet row) throws SQLException {
    return new Entry(
        row.getLong("id"),
        Sql.time(row, "at"),
        row.getString("user_name"),
        row.getString("action"),
        row.getBoolean("succeeded"),
        row.getString("outcome"));
  }
}
