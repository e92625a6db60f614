package org.signalbox.engine.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.payload.JsonText;

/** The path of one piece of work: the items that led to an item, and those that came of it. */
@ApplicationScoped
public class Lineage {
  private static final int MOST_ITEMS = 200;

  private static final String PARENTS =
      """
      select e.* from unnest(?::bigint[]) n, lateral (
        select parent_id, id from signalbox.item where id = n and parent_id is not null union all
        select parent_id, id from signalbox.history where id = n and parent_id is not null union all
        select part_id, item_id from signalbox.join_link where item_id = n) e
      limit ?
      """;

  private static final String CHILDREN =
      """
      select e.* from unnest(?::bigint[]) n, lateral (
        select parent_id, id from signalbox.item where parent_id = n union all
        select parent_id, id from signalbox.history where parent_id = n union all
        select part_id, item_id from signalbox.join_link where part_id = n) e
      limit ?
      """;

  /** Attributes are handed down, so only an item without a parent was made from the file. */
  private static final String FILES =
      """
      with path as (
        select id, parent_id, queue, attributes, null::bytea as result
        from signalbox.item where id = any(?)
        union all
        select id, parent_id, queue, attributes, result from signalbox.history where id = any(?))
      select id, false as written, attributes as text from path
      where parent_id is null and attributes like '%"PollingCycleID"%'
      union all
      select id, true, convert_from(result, 'UTF8') from path
      where queue like 'signalbox.directory.%' and result <> ''
      """;

  /** The item {@code from} led to the item {@code to}. */
  public record Edge(long from, long to) {}

  /** A file that an item was read from, or wrote. */
  public record FileLink(long item, String name, boolean written) {}

  /** The items are in the order of their ids. Those that the history has let go are missing. */
  public record Graph(
      List<ItemSummary> items, List<Edge> edges, List<FileLink> files, boolean truncated) {}

  @Inject private Items items;
  @Inject private IndexedWork indexed;

  public Graph of(long id) {
    Walk walk = new Walk(items.find(id).id());
    List<FileLink> files = indexed.call(walk::explore);
    List<ItemSummary> found = items.findAll(walk.reached);
    Set<Long> known = found.stream().map(ItemSummary::id).collect(Collectors.toSet());
    return new Graph(
        found,
        walk.edges.stream()
            .filter(e -> known.contains(e.from()) && known.contains(e.to()))
            .toList(),
        files,
        walk.truncated);
  }

  private static final class Walk {
    final long start;
    final Set<Long> reached = new TreeSet<>();
    final Set<Edge> edges = new LinkedHashSet<>();
    boolean truncated;

    Walk(long start) {
      this.start = start;
      reached.add(start);
    }

    List<FileLink> explore(Connection connection) throws SQLException {

      follow(connection, PARENTS, Edge::from, MOST_ITEMS / 2);
      follow(connection, CHILDREN, Edge::to, MOST_ITEMS);
      Long[] ids = reached.toArray(Long[]::new);
      return new Sql(FILES, ids, ids).list(connection, Walk::file);
    }

    private void follow(Connection connection, String step, ToLongFunction<Edge> end, int most)
        throws SQLException {
      for (List<Long> level = List.of(start); !level.isEmpty(); ) {
        List<Edge> found =
            new Sql(step, level.toArray(Long[]::new), 2 * MOST_ITEMS)
                .list(connection, row -> new Edge(row.getLong(1), row.getLong(2)));
        edges.addAll(found);
        level = new ArrayList<>();
        for (Edge edge : found) {
          long next = end.applyAsLong(edge);
          if (reached.size() >= most) {
            truncated |= !reached.contains(next);
          } else if (reached.add(next)) {
            level.add(next);
          }
        }
      }
    }

    private static FileLink file(ResultSet row) throws SQLException {
      boolean written = row.getBoolean("written");
      String text = row.getString("text");
      String name = written ? text : String.valueOf(JsonText.readMap(text).get("FilePath"));
      return new FileLink(row.getLong("id"), name, written);
    }
  }
}
