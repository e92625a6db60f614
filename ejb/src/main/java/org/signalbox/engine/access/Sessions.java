package org.signalbox.engine.access;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;

/** The browsers that are logged in, to any node. Only a digest of each one's secret is stored. */
@ApplicationScoped
public class Sessions {
  @Inject private Database database;

  public void open(String digest) {
    database.call(
        new Sql("insert into signalbox.session values (now() + interval '12 hours', ?)", digest)
            ::execute);
  }

  public boolean isOpen(String digest) {
    Sql find =
        new Sql("select from signalbox.session where digest = ? and expires_at > now()", digest);
    return !database.list(find, row -> true).isEmpty();
  }

  public void close(String digest) {
    database.call(new Sql("delete from signalbox.session where digest = ?", digest)::execute);
  }
}
