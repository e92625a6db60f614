package org.signalbox.engine.monitor;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.signalbox.engine.admin.QueueFigures;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.RouterDefinition;
import org.signalbox.engine.config.Target;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.router.Routers;

/** The routers, with their to-do lists. */
@ApplicationScoped
public class RouterViews {
  /** Only a scheduled router has a timetable and a next release. */
  public record Figures(
      String name,
      boolean immediate,
      int queues,
      List<String> queueNames,
      List<String> events,
      long todo,
      long ready,
      long failed,
      @Nullable String timetable,
      @Nullable Instant nextRelease,
      @Nullable String to) {}

  @Inject private Application application;
  @Inject private Database database;

  public List<Figures> list(List<QueueFigures> queues) {
    Map<String, Instant> alarms = queues.isEmpty() ? Map.of() : alarms();
    return application.configuration().routers().stream()
        .map(router -> figures(router, queues, alarms))
        .toList();
  }

  private static Figures figures(
      RouterDefinition router, List<QueueFigures> queues, Map<String, Instant> alarms) {
    String destination = Routers.destinationName(router.name());
    Totals own = Totals.of(destination, queues);
    return new Figures(
        router.name(),
        router.immediate(),
        router.queues(),
        own.names(),
        router.events().stream().map(rule -> rule.type().getName()).distinct().toList(),
        own.sum(QueueFigures::todo),
        own.sum(QueueFigures::ready),
        own.sum(QueueFigures::failed),
        router.immediate() ? null : router.timetable().describe(),
        router.immediate() ? null : alarms.get(destination),
        Optional.ofNullable(router.to()).map(Target::destination).orElse(null));
  }

  private Map<String, Instant> alarms() {
    Sql select = new Sql("select name, due_at from signalbox.alarm");
    return database
        .list(select, row -> Map.entry(row.getString(1), Sql.time(row, "due_at")))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }
}
