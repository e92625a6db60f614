package org.signalbox.engine.monitor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.admin.QueueFigures;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.DirectoryDefinition;
import org.signalbox.engine.config.FunctionDefinition;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.config.Target;
import org.signalbox.engine.join.Joins;

/** The configured flow as a graph, with the work that waits in it. */
public final class Flow {
  /** {@code waiting} counts the items that are TODO or READY. */
  public record Place(
      String id,
      String kind,
      String name,
      List<String> queues,
      long waiting,
      long running,
      long failed,
      boolean paused) {}

  /** {@code backlog} is what waits at its end. */
  public record Edge(String from, String to, String label, long backlog) {}

  /** It may have cycles. */
  public record Graph(List<Place> nodes, List<Edge> edges) {}

  private final Configuration configuration;
  private final List<QueueFigures> queues;
  private final Map<String, Place> places = new LinkedHashMap<>();
  private final List<Edge> edges = new ArrayList<>();

  private Flow(Configuration configuration, List<QueueFigures> queues) {
    this.configuration = configuration;
    this.queues = queues;
  }

  public static Graph of(Configuration configuration, List<QueueFigures> queues) {
    return new Flow(configuration, queues).draw();
  }

  private Graph draw() {
    configuration.schedules().forEach(s -> send(place("schedule", s.name()), "to", s.to()));
    for (DirectoryDefinition directory : configuration.directories()) {
      DirectoryDefinition.Listening listening = directory.listening();
      send(place("directory", directory.name()), "to", listening == null ? null : listening.to());
    }
    configuration.jmsQueues().forEach(jms -> send(place("jms", jms.name()), "to", jms.to()));
    configuration.tables().forEach(table -> send(place("table", table.name()), "to", table.to()));
    configuration.routers().forEach(r -> send(place("router", r.name()), "to", r.to()));
    for (FunctionDefinition function : configuration.functions()) {
      Place from = place("function", function.name());
      function.queues().forEach(queue -> link(from, "part", place("queue", queue)));
      Optional.ofNullable(function.outputAgent())
          .ifPresent(agent -> link(from, "outputAgent", place("queue", agent)));
    }
    configuration.queues().forEach(queue -> send(place("queue", queue.name()), "to", queue.to()));
    for (JoinDefinition join : configuration.joins()) {
      Place from = place(join);
      send(from, "to", join.to());
      send(from, "onTimeout", join.onTimeout());
      send(from, "onLate", join.onLate());
    }
    return new Graph(List.copyOf(places.values()), edges);
  }

  /** A join is reached by its event type, which several can share. */
  private void send(Place from, String label, @Nullable Target to) {
    if (to == null) {
      return;
    }
    String name = to.destination().substring(to.kind().length() + 1);
    if (to.kind().equals("join")) {
      configuration.joins().stream()
          .filter(join -> join.eventType().equals(name))
          .forEach(join -> link(from, label, place(join)));
    } else {
      link(from, label, place(to.kind(), name));
    }
  }

  private void link(Place from, String label, Place to) {
    edges.add(new Edge(from.id(), to.id(), label, to.waiting()));
  }

  private Place place(JoinDefinition join) {
    return place("join", join.name(), Joins.destinationName(join.eventType()));
  }

  private Place place(String kind, String name) {
    return place(kind, name, kind + ":" + name);
  }

  private Place place(String kind, String name, String destination) {
    return places.computeIfAbsent(
        kind + ":" + name,
        id -> {
          Totals own = Totals.of(destination, queues);
          return new Place(
              id,
              kind,
              name,
              own.names(),
              own.sum(queue -> queue.todo() + queue.ready()),
              own.sum(QueueFigures::running),
              own.sum(QueueFigures::failed),
              own.queues().stream().anyMatch(QueueFigures::paused));
        });
  }
}
