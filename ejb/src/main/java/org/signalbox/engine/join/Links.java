package org.signalbox.engine.join;

import java.util.ArrayList;
import java.util.List;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.NewItem;

/** Notes which parts became which item, so that the lineage leads through a join. */
final class Links {
  private final List<Long> items = new ArrayList<>();
  private final List<Long> parts = new ArrayList<>();

  /** The links are noted once the item has its id. Its parent needs none. */
  NewItem watch(NewItem item, Outbound work, long parent) {
    return item.checkedBy(
        id -> {
          for (long part : work.parts()) {
            if (part != parent) {
              items.add(id);
              parts.add(part);
            }
          }
        });
  }

  void save(Database database) {
    if (!items.isEmpty()) {
      database.call(
          new Sql(
                  "insert into signalbox.join_link select * from unnest(?::bigint[], ?::bigint[])",
                  items.toArray(Long[]::new),
                  parts.toArray(Long[]::new))
              ::execute);
    }
  }
}
