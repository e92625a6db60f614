package org.signalbox.engine.queue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.signalbox.engine.database.DatabaseException;

/**
 * Lets concurrent callers share one commit. Whoever finds no write in flight leads: it writes for
 * all who are waiting, and passes the lead to the first who arrived meanwhile.
 */
final class SharedCommit {
  /** Past either size a request gains nothing from sharing, and would hold up the others. */
  private static final int SHARED_ITEMS = 100;

  private static final int SHARED_BYTES = 256 * 1024;

  private static final long GATHER_NANOS = 200_000;

  private sealed interface Turn {
    record Lead() implements Turn {}

    record Stored(List<Receipt> receipts) implements Turn {}

    /** The shared write certainly failed, perhaps for someone else's item. */
    record TryAlone() implements Turn {}

    /** The shared write may have committed, so trying again could store the items twice. */
    record Unknown(DatabaseException cause) implements Turn {}
  }

  private record Request(List<NewItem> items, CompletableFuture<Turn> turn) {}

  private final BiFunction<List<NewItem>, Boolean, List<Receipt>> write;
  private List<Request> waiting = new ArrayList<>();
  private boolean leading;
  private int expected;

  /** {@code write} commits items, and is told whether others depend on it. */
  SharedCommit(BiFunction<List<NewItem>, Boolean, List<Receipt>> write) {
    this.write = write;
  }

  /** Returns once the items are durable. */
  List<Receipt> store(List<NewItem> items) {
    Turn turn = isSmall(items) ? join(items) : new Turn.TryAlone();
    if (turn instanceof Turn.Stored stored) {
      return stored.receipts();
    } else if (turn instanceof Turn.Unknown unknown) {
      throw unknown.cause();
    }
    return write.apply(items, false);
  }

  private Turn join(List<NewItem> items) {
    Request request = new Request(items, new CompletableFuture<>());
    if (!takeLeadOrWait(request)) {
      Turn turn = request.turn().join();
      if (!(turn instanceof Turn.Lead)) {
        return turn;
      }
    }
    awaitCompany();
    Request own = new Request(items, new CompletableFuture<>());
    lead(takeWaiting(own));
    return own.turn().join();
  }

  private void lead(List<Request> requests) {
    List<NewItem> items = new ArrayList<>();
    Turn result = new Turn.TryAlone();
    try {
      requests.forEach(request -> items.addAll(request.items()));
      result = new Turn.Stored(write.apply(items, true));
    } catch (DatabaseException e) {
      result = e.isConnectionLost() ? new Turn.Unknown(e) : result;
    } catch (RuntimeException | Error e) {
      result = new Turn.Unknown(new DatabaseException(e));
    } finally {
      passLead(requests.size());
      answer(requests, result);
    }
  }

  private static void answer(List<Request> requests, Turn result) {
    int from = 0;
    for (Request request : requests) {
      int to = from + request.items().size();
      request
          .turn()
          .complete(
              result instanceof Turn.Stored all
                  ? new Turn.Stored(all.receipts().subList(from, to))
                  : result);
      from = to;
    }
  }

  private synchronized boolean takeLeadOrWait(Request request) {
    if (leading) {
      waiting.add(request);
      return false;
    }
    leading = true;
    return true;
  }

  private synchronized List<Request> takeWaiting(Request leader) {
    List<Request> taken = waiting;
    waiting = new ArrayList<>();
    taken.add(0, leader);
    return taken;
  }

  /** Callers who were just answered are often back at once, and would otherwise wait a commit. */
  @SuppressWarnings("ThreadPriorityCheck") // Parking takes longer than the whole wait.
  private void awaitCompany() {
    long deadline = System.nanoTime() + GATHER_NANOS;
    while (expectsMore() && deadline - System.nanoTime() > 0) {
      Thread.yield();
    }
  }

  private synchronized boolean expectsMore() {
    return waiting.size() + 1 < expected;
  }

  private synchronized void passLead(int answered) {
    expected = answered + waiting.size();
    leading = !waiting.isEmpty();
    if (leading) {
      waiting.remove(0).turn().complete(new Turn.Lead());
    }
  }

  private static boolean isSmall(List<NewItem> items) {
    return items.size() <= SHARED_ITEMS
        && items.stream().mapToLong(NewItem::bytes).sum() <= SHARED_BYTES;
  }
}
