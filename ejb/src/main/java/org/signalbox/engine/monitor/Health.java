package org.signalbox.engine.monitor;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.admin.QueueFigures;
import org.signalbox.engine.admin.Queues;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.jms.BrokerLink;
import org.signalbox.engine.node.Lifecycle;
import org.signalbox.engine.router.JavaEvents;

/** Whether this node can take and run work. */
@ApplicationScoped
public class Health {
  /** How a check came out. */
  public enum State {
    UP,
    DOWN
  }

  /** {@code problem} says why it is down. */
  public record Check(String name, State status, @Nullable String problem) {}

  /** It is up if all its checks are. */
  public record Report(State status, List<Check> checks) {}

  /**
   * The node and all its work. The figures are missing while the database is away.
   *
   * @param unrouted events fired on this node that no router took
   */
  public record Glance(
      boolean ready,
      List<String> problems,
      int nodes,
      List<QueueFigures> queues,
      List<RouterViews.Figures> routers,
      long unrouted) {}

  @Inject private Outages outages;
  @Inject private BrokerLink broker;
  @Inject private Lifecycle lifecycle;
  @Inject private Membership membership;
  @Inject private Queues queues;
  @Inject private RouterViews routers;
  @Inject private JavaEvents events;

  /** The consumers are live if the node runs, holds its lease, and consumes every JMS queue. */
  public Report report() {
    Optional<String> database = outages.current();
    Optional<String> consumers =
        lifecycle.problems().stream().filter(p -> !database.equals(Optional.of(p))).findFirst();
    List<Check> checks =
        List.of(
            check("database", database),
            check("broker", broker.problem()),
            check("consumers", consumers));
    boolean up = checks.stream().allMatch(check -> check.status() == State.UP);
    return new Report(up ? State.UP : State.DOWN, checks);
  }

  public Glance glance() {
    List<String> problems = lifecycle.problems();
    List<QueueFigures> figures = outages.current().isPresent() ? List.of() : queues.all();
    return new Glance(
        problems.isEmpty(),
        problems,
        membership.liveNodes(),
        figures,
        routers.list(figures),
        events.unrouted());
  }

  private static Check check(String name, Optional<String> problem) {
    return new Check(name, problem.isEmpty() ? State.UP : State.DOWN, problem.orElse(null));
  }
}
