package org.signalbox.engine.worker;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.logging.Logger;
import org.signalbox.Alert;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.queue.Alerts;
import org.signalbox.engine.queue.Catalog;

/** Frees the items and slots of nodes that are gone. */
@ApplicationScoped
class Rescuer {
  private static final Logger LOG = Logger.getLogger(Rescuer.class.getName());

  @Inject private Membership membership;
  @Inject private EngineConnection connection;
  @Inject private Alerts alerts;
  @Inject private Catalog catalog;

  /** Safe to repeat, and on several nodes at once, because each put-back is fenced. */
  void rescueDeadNodes() {
    for (long node : membership.deadNodes()) {
      int freed = connection.call(open -> remove(open, node, this::afterCrash));
      if (freed > 0) {
        LOG.info("Node %d is gone; its %d items are free again".formatted(node, freed));
      }
    }
  }

  /**
   * Takes this node out of the cluster. What it still holds goes back, and can no longer commit.
   */
  void leave() {
    connection.call(
        open ->
            remove(
                open,
                membership.nodeId(),
                row -> PutBack.unchanged(row.getLong("id"), row.getLong("claim"))));
  }

  private static int remove(Connection open, long node, Sql.Row<PutBack> verdict)
      throws SQLException {
    // The mark stops new claims, and the lock waits for those in flight. The slots stay taken
    // until the items are back, or a one-thread queue would go on without them.
    new Sql("update signalbox.node set replaced = true where id = ?", node).execute(open);
    new Sql("select from signalbox.slot where node = ? order by queue for update", node)
        .execute(open);
    // A scan, because an index for this rare event would slow every claim.
    List<PutBack> held =
        new Sql(
                "select id, claim, queue, on_trial, caller from signalbox.item where node = ?",
                node)
            .list(open, verdict);
    FinishSql.putBack(open, held);
    new Sql("delete from signalbox.node where id = ?", node).execute(open);
    return held.size();
  }

  private PutBack afterCrash(ResultSet row) throws SQLException {
    boolean holdGroup =
        catalog
            .queue(row.getString("queue"))
            .map(queue -> queue.settings().holdGroup())
            .orElse(true);
    PutBack verdict =
        PutBack.afterCrash(
            row.getLong("id"), row.getLong("claim"), row.getBoolean("on_trial"), holdGroup);
    if (verdict.error() != null) {
      String message = "Item %d failed: %s".formatted(verdict.id(), verdict.error());
      alerts.raise(
          Alert.Kind.FAILED,
          row.getString("queue"),
          verdict.id(),
          message,
          row.getString("caller"));
    }
    return verdict;
  }
}
