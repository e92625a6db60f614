package org.signalbox.engine.queue;

import static jakarta.transaction.Status.STATUS_ACTIVE;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.signalbox.engine.database.SqlWork;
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

    /**
     * Runs {@code store} and commits it together with a claim, if a thread of the queue is idle.
     */
    default <T> Optional<T> storeAndClaim(String queue, SqlWork<T> store) {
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

  public void announceDelayedWork() {
    afterCommit("delayed", Listener::onDelayedWork);
  }

  public void announcePause(String queue) {
    afterCommit("pause " + queue, listener -> listener.onPause(queue));
  }

  /** Empty if nothing was stored. Otherwise the work needs no announcing. */
  <T> Optional<T> storeAndClaim(String queue, SqlWork<T> store) {
    for (Listener listener : listeners) {
      Optional<T> stored = listener.storeAndClaim(queue, store);
      if (stored.isPresent()) {
        return stored;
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
