package org.signalbox.engine.join;

import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.database.Database;
import org.signalbox.engine.database.Transactions;
import org.signalbox.engine.queue.Forwarder;
import org.signalbox.engine.queue.HandlerContext;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.Portions;
import org.signalbox.engine.queue.RunningItem;

/** Owns the state of every join. It takes no lock: lanes keep the changes to an instance apart. */
@Singleton(name = "SignalboxJoinKeeper")
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
@TransactionAttribute(TransactionAttributeType.SUPPORTS)
public class JoinKeeper {
  @Inject private Application application;
  @Inject private Database database;
  @Inject private Transactions transactions;
  @Inject private Forwarder forwarder;
  @Inject private Intake intake;
  private final Map<String, JoinStore> stores = new ConcurrentHashMap<>();

  /** Applies items to the joins of their event type. What fires commits with those items. */
  @TransactionAttribute(TransactionAttributeType.MANDATORY)
  public void apply(List<JoinDefinition> joins, List<RunningItem> items) {
    Portions<NewItem> fired = intake.inPortions();
    Links links = new Links();
    for (JoinDefinition join : joins) {
      apply(
          join,
          items,
          (work, cause) -> {
            try (HandlerContext context = HandlerContext.enter(cause)) {
              NewItem item = forwarder.prepareSafely(work.to(), work.input(), work.attributes());
              fired.add(links.watch(item, work, cause.id()));
            }
          });
    }
    fired.flush();
    links.save(database);
  }

  /** Applies items to one join, and leaves what fires to {@code send}. */
  @TransactionAttribute(TransactionAttributeType.MANDATORY)
  public void apply(
      JoinDefinition join, List<RunningItem> items, BiConsumer<Outbound, RunningItem> send) {
    Duration retention = application.configuration().node().retention();
    new JoinRun(join, store(join), retention, application.classes()).apply(items, send);
  }

  public Optional<Instant> nextDue(JoinDefinition join, int lane) {
    return store(join).nextDue(lane);
  }

  /** The instances whose names sort after {@code after}, without their parts. */
  public List<InstanceView> list(
      JoinDefinition join, Optional<InstanceState> state, String after, int limit) {
    return store(join).page(state, after, limit).stream()
        .map(instance -> InstanceView.of(join, instance))
        .toList();
  }

  public InstanceCounts count(JoinDefinition join, Instant overdueBy) {
    return store(join).count(overdueBy);
  }

  public Optional<InstanceView> find(JoinDefinition join, String instance) {
    return store(join).instances(List.of(instance)).stream()
        .findFirst()
        .map(found -> InstanceView.of(join, found));
  }

  public List<PartView> parts(JoinDefinition join, String instance) {
    return store(join).parts(List.of(instance)).stream()
        .map(part -> PartView.of(part, application.classes()))
        .toList();
  }

  private JoinStore store(JoinDefinition join) {
    return stores.computeIfAbsent(
        (join.inMemory() ? "in memory " : "") + join.name(), // A refresh can change which it is.
        key ->
            join.inMemory()
                ? new RememberedJoin(transactions::afterRollback)
                : new StoredJoin(join.name(), database));
  }
}
