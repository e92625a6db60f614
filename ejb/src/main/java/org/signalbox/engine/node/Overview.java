package org.signalbox.engine.node;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.signalbox.RuntimeInfo;
import org.signalbox.engine.admin.QueueFigures;
import org.signalbox.engine.admin.Queues;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.config.FunctionDefinition;
import org.signalbox.engine.config.RouterDefinition;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.router.JavaEvents;
import org.signalbox.engine.router.Routers;
import org.signalbox.engine.worker.Dispatcher;

/** The state of the node and of all its work, for an operator's first look. */
@ApplicationScoped
public class Overview {
  /**
   * The figures are the cluster's, and missing while the database is away.
   *
   * @param unrouted events fired on this node that no router took
   */
  public record Report(
      boolean ready,
      List<String> problems,
      int nodes,
      List<QueueFigures> queues,
      List<RouterFigures> routers,
      long unrouted) {}

  /** A router, and the length of its to-do list. */
  public record RouterFigures(String name, boolean immediate, int queues, long todo) {}

  @Inject private Lifecycle lifecycle;
  @Inject private Membership membership;
  @Inject private Outages outages;
  @Inject private Queues queues;
  @Inject private Catalog catalog;
  @Inject private Application application;
  @Inject private Dispatcher dispatcher;
  @Inject private JavaEvents events;

  public Report report() {
    List<String> problems = lifecycle.problems();
    List<QueueFigures> figures = outages.current().isPresent() ? List.of() : queues.all();
    return new Report(
        problems.isEmpty(),
        problems,
        membership.liveNodes(),
        figures,
        application.configuration().routers().stream().map(r -> router(r, figures)).toList(),
        events.unrouted());
  }

  RuntimeInfo runtime() {
    List<String> functions =
        application.configuration().functions().stream().map(FunctionDefinition::name).toList();
    return new RuntimeInfo(
        lifecycle.startedAt(),
        lifecycle.isStopping(),
        membership.liveNodes(),
        functions,
        dispatcher.statistics());
  }

  private RouterFigures router(RouterDefinition router, List<QueueFigures> figures) {
    Set<String> own =
        catalog.destination(Routers.destinationName(router.name())).queues().stream()
            .map(QueueSpec::name)
            .collect(Collectors.toSet());
    long todo =
        figures.stream()
            .filter(queue -> own.contains(queue.name()))
            .mapToLong(QueueFigures::todo)
            .sum();
    return new RouterFigures(router.name(), router.immediate(), router.queues(), todo);
  }
}
