package org.signalbox.engine.cluster;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.database.ReservedConnection;
import org.signalbox.engine.database.Sql;
import org.signalbox.server.Setting;
import org.signalbox.server.jdbc.SignalboxDataSource;

/** This node's row in the cluster, and what its last heartbeat learned. */
@ApplicationScoped
public class Membership {
  private static final Logger LOG = Logger.getLogger(Membership.class.getName());
  private static final int BEATS_PER_LEASE = 10;

  private static final String JOIN =
      """
      insert into signalbox.node (name, node_group, session_name, seen_at)
      values (?, ?, case current_setting('application_name') when ? then ? end, clock_timestamp())
      returning id
      """;
  private static final String BEAT =
      """
      update signalbox.node set seen_at = clock_timestamp() where id = ? and not replaced
      returning signalbox.now(), (
        select count(*) from signalbox.node
        where id = ? or (not replaced and seen_at > clock_timestamp() - ? * interval '1 millisecond'))
      """;

  /** The database said {@code time} between the two readings of {@link System#nanoTime()}. */
  private record Beat(long node, long sentAt, long answeredAt, Instant time, int nodes) {}

  @Inject private Database database;
  @Inject private Outages outages;
  @Inject private Application application;
  private final @Nullable String group = Setting.SIGNALBOX_NODE_GROUP.value().orElse(null);
  private Duration lease;
  private ReservedConnection connection;
  private volatile Beat last;
  private volatile List<Long> deadNodes = List.of();

  @PostConstruct
  void join() {
    lease = application.configuration().node().lease();
    connection = database.reserve(lease.dividedBy(2));
    last = database.call(this::register);
  }

  /** Changes if this node was taken for dead and came back. */
  public long nodeId() {
    return last.node();
  }

  public @Nullable String group() {
    return group;
  }

  /** False once other nodes may have taken this one for dead. It then starts nothing. */
  public boolean holdsLease() {
    return System.nanoTime() - last.sentAt() < lease.toNanos();
  }

  /** The database's time, without asking it. */
  public Instant now() {
    Beat beat = last;
    return beat.time().plusNanos(System.nanoTime() - beat.answeredAt());
  }

  public int liveNodes() {
    return last.nodes();
  }

  /** The nodes whose items await rescue. */
  public List<Long> deadNodes() {
    return deadNodes;
  }

  public Duration beatInterval() {
    return lease.dividedBy(BEATS_PER_LEASE);
  }

  /** Renews the lease, and looks for nodes that did not. */
  public void beat() {
    last = connection.call(this::renew);
    // After an outage, the other nodes get a whole lease to come back.
    if (!outages.occurredSince(System.nanoTime() - lease.toNanos())) {
      Sql replace = new Sql("select signalbox.replace_dead_nodes(?)", lease.toMillis());
      deadNodes = connection.call(open -> replace.list(open, row -> row.getLong(1)));
    }
  }

  public void releaseConnection() {
    connection.close();
  }

  private Beat renew(Connection open) throws SQLException {
    List<Beat> renewed = beat(open, nodeId());
    if (!renewed.isEmpty()) {
      return renewed.get(0);
    }
    LOG.warning("This node missed its lease, and its items went to other nodes. It joins again.");
    return register(open);
  }

  private Beat register(Connection open) throws SQLException {
    String name = ManagementFactory.getRuntimeMXBean().getName();
    String session = SignalboxDataSource.SESSION_NAME;
    long node = new Sql(JOIN, name, group, session, session).one(open, row -> row.getLong(1));
    return beat(open, node).get(0);
  }

  private List<Beat> beat(Connection open, long node) throws SQLException {
    long sentAt = System.nanoTime();
    return new Sql(BEAT, node, node, lease.toMillis())
        .list(
            open,
            row -> new Beat(node, sentAt, System.nanoTime(), Sql.time(row, "now"), row.getInt(2)));
  }
}
