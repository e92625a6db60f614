package org.signalbox.engine.table;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.ConnectionDefinition;
import org.signalbox.engine.config.TableDefinition;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.service.Services;
import org.signalbox.engine.worker.Threads;

/** The configured queue tables. Each has a queue, and a service that fills it. */
@ApplicationScoped
public class QueueTables implements Feature {
  private static final Logger LOG = Logger.getLogger(QueueTables.class.getName());

  /**
   * A queue table, for an operator.
   *
   * @param error why it is not running
   * @param advice the index to create
   */
  public record View(
      String name,
      String table,
      String queue,
      @Nullable String to,
      @Nullable String error,
      @Nullable String advice) {}

  @Inject private Tools tools;
  @Inject private Catalog catalog;
  @Inject private Services services;
  @Inject private Threads threads;
  @Inject private Outages outages;

  private final Map<String, TableService> running = new ConcurrentSkipListMap<>();

  static String queueName(String table) {
    return "signalbox.table." + table;
  }

  public List<View> list() {
    return running.values().stream().map(TableService::view).toList();
  }

  @Override
  public List<QueueSpec> builtInQueues(Configuration configuration) {
    return configuration.tables().stream()
        .map(table -> new QueueTable(table, tools).queue())
        .toList();
  }

  @Override
  public void follow(Configuration configuration) {
    Map<String, TableService> removed = new HashMap<>(running);
    Set<ConnectionDefinition> connections = new HashSet<>();
    for (TableDefinition definition : configuration.tables()) {
      QueueTable table = new QueueTable(definition, tools);
      Optional.ofNullable(removed.remove(definition.name()))
          .ifPresentOrElse(service -> service.follow(table), () -> start(table));
      connections.addAll(List.of(definition.selectConnection(), definition.processConnection()));
    }
    running.keySet().removeAll(removed.keySet());
    removed.values().forEach(TableService::stop);
    removed.values().forEach(services::remove);
    tools.connections().keepOnly(connections);
  }

  @Override
  public void stop() {
    running.values().forEach(TableService::stop);
  }

  private void start(QueueTable table) {
    String name = table.definition().name();
    TableService service = new TableService(table, catalog, outages);
    running.put(name, service);
    threads.repeat("table:" + name, service::runRound);
    try {
      services.registerService(name, service);
    } catch (RefusedException e) {
      LOG.warning(
          "The queue table %s runs, but not as a service. %s".formatted(name, e.getMessage()));
    }
  }
}
