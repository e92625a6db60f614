package org.signalbox.engine.join;

import static org.signalbox.engine.database.Sql.column;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.signalbox.engine.config.Changes;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.payload.JsonText;
import org.signalbox.engine.payload.Part;
import org.signalbox.engine.queue.PayloadColumns;

/** A durable join's instances, in the tables of {@code V2__joins.sql}. */
record StoredJoin(String join, Database database) implements JoinStore {
  @Override
  public List<Instance> instances(Collection<String> names) {
    return database.list(
        new Sql("select * from signalbox.join_instances(?,?)", join, names.toArray(String[]::new)),
        StoredJoin::instance);
  }

  @Override
  public List<Arrival> parts(Collection<String> instances) {
    return database.list(
        new Sql("select * from signalbox.join_parts(?,?)", join, instances.toArray(String[]::new)),
        StoredJoin::arrival);
  }

  @Override
  public List<Instance> dueBy(int lane, Instant time) {
    String due =
        "select * from signalbox.join_instance where join_name = ? and lane = ? and due_at <= signalbox.from_micros(?) order by due_at";
    return database.list(new Sql(due, join, lane, Sql.micros(time)), StoredJoin::instance);
  }

  @Override
  public Optional<Instant> nextDue(int lane) {
    String next =
        "select due_at from signalbox.join_instance where join_name = ? and lane = ? and due_at is not null order by due_at limit 1";
    return database.list(new Sql(next, join, lane), row -> Sql.time(row, "due_at")).stream()
        .findFirst();
  }

  @Override
  public List<Instance> page(Optional<InstanceState> state, String after, int limit) {
    String page =
        "select * from signalbox.join_instance where join_name = ? and state = coalesce(?, state) and instance > ? order by instance limit ?";
    return database.list(
        new Sql(page, join, state.map(Enum::name).orElse(null), after, limit),
        StoredJoin::instance);
  }

  @Override
  public InstanceCounts count(Instant overdueBy) {
    String count =
        """
        select count(*) filter (where state = 'OPEN'),
          count(*) filter (where state = 'OPEN' and due_at <= signalbox.from_micros(?)),
          count(*) filter (where state = 'TIMED_OUT')
        from signalbox.join_instance where join_name = ?
        """;
    return database
        .list(
            new Sql(count, Sql.micros(overdueBy), join),
            row -> new InstanceCounts(row.getLong(1), row.getLong(2), row.getLong(3)))
        .get(0);
  }

  @Override
  public void save(Changes changes) {
    List<Instance> written = changes.written();
    List<Arrival> added = changes.added();
    Sql save =
        new Sql(
            "select signalbox.save_join(?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
            join,
            changes.removed().toArray(String[]::new),
            column(written, String[]::new, Instance::name),
            column(written, Integer[]::new, instance -> Command.laneOf(instance.name())),
            column(written, String[]::new, instance -> instance.state().name()),
            column(written, Integer[]::new, Instance::parts),
            column(written, Long[]::new, Instance::bytes),
            column(written, Integer[]::new, Instance::needed),
            column(written, String[]::new, instance -> String.join("\n", instance.seen())),
            column(written, Long[]::new, instance -> Sql.micros(instance.openedAt())),
            column(written, Long[]::new, instance -> Sql.micros(instance.dueAt())),
            column(added, Long[]::new, Arrival::itemId),
            column(added, String[]::new, Arrival::instance),
            column(added, Integer[]::new, Arrival::place),
            column(added, String[]::new, Arrival::component),
            column(added, Boolean[]::new, Arrival::late));
    database.call(save::execute);
  }

  private static Instance instance(ResultSet row) throws SQLException {
    return new Instance(
        row.getString("instance"),
        InstanceState.valueOf(row.getString("state")),
        row.getInt("parts"),
        row.getLong("bytes"),
        row.getInt("needed"),
        row.getString("seen").lines().collect(Collectors.toSet()),
        Sql.time(row, "opened_at"),
        row.getObject("due_at") == null ? null : Sql.time(row, "due_at"));
  }

  private static Arrival arrival(ResultSet row) throws SQLException {
    String attributes = row.getString("attributes");
    Part part =
        new Part(
            row.getString("component"),
            attributes == null ? Map.of() : JsonText.readMap(attributes),
            PayloadColumns.read(row, "input").orElseThrow());
    return new Arrival(
        row.getString("instance"),
        row.getInt("place"),
        part.component(),
        row.getLong("item_id"),
        Sql.time(row, "accepted_at"),
        row.getBoolean("late"),
        () -> part);
  }
}
