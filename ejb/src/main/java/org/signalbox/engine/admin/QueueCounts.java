package org.signalbox.engine.admin;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.QueueDefinition;
import org.signalbox.engine.config.WaitLists;
import org.signalbox.engine.database.Sql;
import org.signalbox.engine.figures.Census;
import org.signalbox.engine.figures.Counted;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.Status;

/** The census at one moment, from which each queue's figures are put together. */
final class QueueCounts {
  private final Map<String, List<Census.Pile>> piles;
  private final Map<String, List<Census.Finished>> finished;
  private final Map<String, QueueDefinition> named;
  private final Instant countedAt;

  QueueCounts(Census census, Configuration configuration) {
    Counted<List<Census.Pile>> unfinished = census.unfinished();
    countedAt = unfinished.at();
    piles = unfinished.value().stream().collect(Collectors.groupingBy(Census.Pile::queue));
    finished = census.finished().stream().collect(Collectors.groupingBy(Census.Finished::queue));
    named =
        configuration.queues().stream()
            .collect(Collectors.toMap(QueueDefinition::name, queue -> queue));
  }

  /** Reads a row of {@code signalbox.queue}, with its stalled items and the time. */
  QueueFigures figures(ResultSet row, Catalog catalog) throws SQLException {
    String name = row.getString("name");
    Instant now = Sql.time(row, "now");
    Optional<QueueSpec> spec = catalog.queue(name);
    Optional<QueueDefinition> definition = Optional.ofNullable(named.get(name));
    Optional<WaitLists> lists = definition.map(QueueDefinition::waitLists);
    return new QueueFigures(
        name,
        spec.map(QueueSpec::destination).orElse(null),
        definition.map(QueueDefinition::mainClass).orElse(null),
        row.getBoolean("paused"),
        spec.map(queue -> queue.settings().threads()).orElse(0),
        unfinished(name, Status.TODO),
        unfinished(name, Status.READY),
        count(name, pile -> pile.status() == Status.READY && pile.delayed()),
        unfinished(name, Status.RUNNING),
        unfinished(name, Status.FAILED),
        finished(name, Status.DONE),
        finished(name, Status.CANCELLED),
        row.getLong("stalled"),
        row.getInt("disabled_threads"),
        piles(name)
            .filter(Census.Pile::isWaiting)
            .map(pile -> pile.secondsOld(now))
            .max(Comparator.naturalOrder())
            .orElse(null),
        IntStream.rangeClosed(1, lists.map(WaitLists::count).orElse(0))
            .mapToObj(list -> count(name, pile -> pile.isWaiting() && pile.priority() == list))
            .toList(),
        lists.map(WaitLists::size).orElse(null),
        countedAt);
  }

  private long unfinished(String queue, Status status) {
    return count(queue, pile -> pile.status() == status);
  }

  private long count(String queue, Predicate<Census.Pile> which) {
    return piles(queue).filter(which).mapToLong(Census.Pile::count).sum();
  }

  private Stream<Census.Pile> piles(String queue) {
    return piles.getOrDefault(queue, List.of()).stream();
  }

  private long finished(String queue, Status status) {
    return finished.getOrDefault(queue, List.of()).stream()
        .filter(some -> some.status() == status)
        .mapToLong(Census.Finished::count)
        .sum();
  }
}
