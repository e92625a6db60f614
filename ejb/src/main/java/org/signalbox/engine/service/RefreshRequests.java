package org.signalbox.engine.service;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.cluster.Nodes;
import org.signalbox.engine.worker.EngineConnection;
import org.signalbox.engine.worker.Threads;

/** Carries out the refreshes that other nodes ask for, and says what this node has come to. */
@ApplicationScoped
public class RefreshRequests {
  private static final Logger LOG = Logger.getLogger(RefreshRequests.class.getName());

  /** What the node's row was last told. */
  private record Told(long node, ServiceView configuration) {}

  @Inject private Services services;
  @Inject private Nodes nodes;
  @Inject private Membership membership;
  @Inject private EngineConnection connection;
  @Inject private Threads threads;

  private @Nullable Told told;

  /** For one thread at a time. */
  public void serve() {
    List<String> asked = connection.call(nodes::askedToRefresh);
    for (String name : new LinkedHashSet<>(asked)) {
      if (name.equals(Services.CONFIG)) {
        refresh(name);
      } else {
        // The node claims nothing while its configuration is behind, so that waits for no other.
        threads.start("refresh", () -> refresh(name));
      }
    }
    Told now = new Told(membership.nodeId(), services.find(Services.CONFIG));
    if (!asked.isEmpty() || !now.equals(told)) {
      connection.call(open -> nodes.report(open, now.configuration().error(), asked.size()));
      told = now;
    }
  }

  private void refresh(String name) {
    try {
      services.refreshHere(name);
    } catch (RefusedException e) {
      LOG.warning("Another node asked for a refresh, which failed here. " + e.getMessage());
    }
  }
}
