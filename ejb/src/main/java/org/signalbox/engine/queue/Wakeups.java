package org.signalbox.engine.queue;

import static jakarta.transaction.Status.STATUS_ACTIVE;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.signalbox.engine.database.Transactions;

/**
 * Tells those who wait for work that this node stored some, once it is committed. A wake-up only
 * saves time: the sweep finds the work without it.
 */
@ApplicationScoped
public class Wakeups {
  /** Is called on the committing thread, so it must be quick. */
  public interface Listener {
    void onWork(String queue);

    default void onDelayedWork() {}

    /** Gets the number of new items for each queue. */
    default Optional<Handover> offerToClaim(Map<String, Integer> counts) {
      return Optional.empty();
    }

    default void onPause(String queue) {}
  }

  @Resource private TransactionSynchronizationRegistry registry;
  @Inject private Transactions transactions;
  private final List<Listener> listeners = new CopyOnWriteArrayList<>();

  public void subscribe(Listener listener) {
    listeners.add(listener);
  }

  public void announceWork(String queue) {
    afterCommit("work " + queue, listener -> listener.onWork(queue));
  }

  /** Announces whatever of the new rows can run. */
  void announce(List<NewItem> rows) {
    Set<String> queues = new HashSet<>();
    for (NewItem row : rows) {
      if (row.status == Status.READY) {
        if (row.options.runAt() != null) {
          announceDelayedWork();
        }
        if (queues.add(row.queue.name())) {
          announceWork(row.queue.name());
        }
      }
    }
  }

  public void announceDelayedWork() {
    afterCommit("delayed", Listener::onDelayedWork);
  }

  public void announcePause(String queue) {
    afterCommit("pause " + queue, listener -> listener.onPause(queue));
  }

  Optional<Handover> askToClaim(Map<String, Integer> counts) {
    for (Listener listener : listeners) {
      Optional<Handover> offer = listener.offerToClaim(counts);
      if (offer.isPresent()) {
        return offer;
      }
    }
    return Optional.empty();
  }

  private void afterCommit(String news, Consumer<Listener> call) {
    if (registry.getTransactionStatus() != STATUS_ACTIVE) {
      listeners.forEach(call);
      return;
    }
    News key = new News(news);
    if (registry.getResource(key) == null) {
      registry.putResource(key, key);
      transactions.afterCommit(() -> listeners.forEach(call));
    }
  }

  /** Marks a transaction, so that it announces each thing once. */
  private record News(String text) {}
}
