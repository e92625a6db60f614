package org.signalbox.engine.queue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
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
    return transactions.inNone(() -> database.list(select, row -> row.getString(1)));
  }

  /** Overrides a queue's configured number of threads, or with null ends that. */
  public void setThreads(String queue, @Nullable Integer threads) {
    database.call(
        new Sql("update signalbox.queue set threads = ? where name = ?", threads, queue)::execute);
  }

  Map<String, Integer> threadsSetByOperators() {
    Sql select = new Sql("select name, threads from signalbox.queue where threads is not null");
    return transactions
        .inNone(() -> database.list(select, row -> Map.entry(row.getString(1), row.getInt(2))))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  void register(Collection<String> names) {
    Sql insert =
        new Sql(
            "insert into signalbox.queue select unnest(?::text[]) order by 1 on conflict do nothing",
            (Object) names.toArray(String[]::new));
    transactions.inNone(() -> database.call(insert::execute));
  }
}
