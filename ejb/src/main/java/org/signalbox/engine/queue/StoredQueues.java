package org.signalbox.engine.queue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.database.Transactions;

/** The names of all the queues that this database has ever had. */
@ApplicationScoped
public class StoredQueues {
  @Inject private Database database;
  @Inject private Transactions transactions;

  public List<String> names() {
    Sql select = new Sql("select name from signalbox.queue");
    return transactions.inNone(
        () -> database.call(connection -> select.list(connection, row -> row.getString(1))));
  }

  void register(Collection<String> names) {
    Sql insert =
        new Sql(
            "insert into signalbox.queue select unnest(?::text[]) order by 1 on conflict do nothing",
            (Object) names.toArray(String[]::new));
    transactions.inNone(() -> database.call(insert::execute));
  }
}
