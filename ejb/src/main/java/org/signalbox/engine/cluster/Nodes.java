package org.signalbox.engine.cluster;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.database.Transactions;

/** What the nodes tell each other and an operator about their configuration. */
@ApplicationScoped
public class Nodes {
  private static final String LIST =
      """
      select *, not replaced and seen_at > clock_timestamp() - ? * interval '1 millisecond' as alive
      from signalbox.node order by id
      """;
  private static final String REPORT =
      """
      update signalbox.node set configuration = ?, refresh_error = ?, refreshes = refreshes[? + 1:]
      where id = ?
      """;

  /**
   * A node, for an operator.
   *
   * @param differs whether its configuration is not that of the node which answers
   * @param error why its last refresh of the configuration failed
   */
  public record View(
      long id,
      String name,
      boolean self,
      @Nullable String group,
      Instant startedAt,
      Instant seenAt,
      boolean alive,
      @Nullable String configuration,
      boolean differs,
      @Nullable String error) {}

  @Inject private Database database;
  @Inject private Transactions transactions;
  @Inject private Membership membership;
  @Inject private Application application;

  public List<View> list() {
    Configuration own = application.configuration();
    String fingerprint = own.fingerprint();
    Sql select = new Sql(LIST, own.node().lease().toMillis());
    return database.list(select, row -> view(row, fingerprint));
  }

  public void askOthersToRefresh(String service) {
    Sql ask =
        new Sql(
            "update signalbox.node set refreshes = refreshes || ?::text where id <> ?",
            service,
            membership.nodeId());
    transactions.inNone(() -> database.call(ask::execute));
  }

  /** The services that other nodes have asked this one to refresh, oldest first. */
  public List<String> askedToRefresh(Connection connection) throws SQLException {
    return new Sql("select unnest(refreshes) from signalbox.node where id = ?", membership.nodeId())
        .list(connection, row -> row.getString(1));
  }

  /** Publishes this node's configuration, and strikes off the oldest {@code refreshed} requests. */
  public boolean report(Connection connection, @Nullable String error, int refreshed)
      throws SQLException {
    return new Sql(
            REPORT,
            application.configuration().fingerprint(),
            error,
            refreshed,
            membership.nodeId())
        .execute(connection);
  }

  private View view(ResultSet row, String own) throws SQLException {
    String configuration = row.getString("configuration");
    return new View(
        row.getLong("id"),
        row.getString("name"),
        row.getLong("id") == membership.nodeId(),
        row.getString("node_group"),
        Sql.time(row, "started_at"),
        Sql.time(row, "seen_at"),
        row.getBoolean("alive"),
        configuration,
        configuration != null && !configuration.equals(own),
        row.getString("refresh_error"));
  }
}
