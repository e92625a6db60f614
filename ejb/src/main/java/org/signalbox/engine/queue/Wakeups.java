package org.signalbox.engine.queue;

import static jakarta.transaction.Status.STATUS_ACTIVE;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.List;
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
