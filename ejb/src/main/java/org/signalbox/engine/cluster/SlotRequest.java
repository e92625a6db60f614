package org.signalbox.engine.cluster;

import static org.signalbox.engine.database.Sql.column;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.signalbox.engine.database.Sql;

/**
 * What a node says about its part of one queue's threads.
 *
 * @param threads the queue's limit across the cluster
 * @param inUse how many it may be using, which no other node can have until it reports fewer
 */
public record SlotRequest(String queue, int threads, boolean wanted, int inUse) {
  /** Returns how many threads the node may use for each request. */
  public static List<Integer> share(Connection connection, long node, List<SlotRequest> requests)
      throws SQLException {
    return new Sql(
            "select signalbox.share_slots(?,?,?,?,?) as granted",
            node,
            column(requests, String[]::new, SlotRequest::queue),
            column(requests, Integer[]::new, SlotRequest::threads),
            column(requests, Boolean[]::new, SlotRequest::wanted),
            column(requests, Integer[]::new, SlotRequest::inUse))
        .one(connection, row -> Sql.elements(row, "granted", Integer[].class));
  }
}
