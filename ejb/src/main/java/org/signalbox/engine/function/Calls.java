package org.signalbox.engine.function;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.config.FunctionDefinition;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.HandlerContext;
import org.signalbox.engine.queue.RunningItem;
import org.signalbox.engine.worker.EngineConnection;
import org.signalbox.server.jdbc.PoolUsage;

/**
 * Synchronous calls. A handler on this node hands its answer over directly; what happens on other
 * nodes, or at an operator's hand, the caller finds by looking.
 */
@ApplicationScoped
public class Calls {
  public static final Duration DEFAULT_WAIT = Duration.ofSeconds(30);

  private static final Duration LONGEST_WAIT = Duration.ofHours(1);
  private static final int DEEPEST = 32;
  private static final long FIRST_LOOK_IN_A_CLUSTER = Duration.ofMillis(4).toNanos();
  private static final long LONGEST_BETWEEN_LOOKS = Duration.ofMillis(100).toNanos();

  @Inject private Functions functions;
  @Inject private Shares shares;
  @Inject private CallStarter starter;
  @Inject private Membership membership;
  @Inject private EngineConnection connection;
  @Inject private Outages outages;
  private final Map<String, PendingCall> pending = new ConcurrentHashMap<>();
  private final ConnectionHolders holders = new ConnectionHolders();
  private final String prefix = UUID.randomUUID() + "/";
  private final AtomicLong numbers = new AtomicLong();

  public CallResult call(String name, Envelope envelope, Duration wait) {
    FunctionDefinition function = functions.use(name);
    functions.requireRunning();
    Optional<RunningItem> caller = HandlerContext.current();
    Instant deadline = deadline(envelope, wait, caller.flatMap(RunningItem::deadline));
    int depth = depth(caller);
    String token = prefix + numbers.incrementAndGet();
    PendingCall call = new PendingCall(function);
    pending.put(token, call);
    Runnable takeSlotBack = caller.map(RunningItem::lendSlot).orElse(() -> {});
    try {
      starter.start(
          function,
          index ->
              shares
                  .ofCall(
                      function.queues().get(index), envelope, new Share.OfCall(token, index, depth))
                  .awaitedUntil(deadline),
          call);
      await(call, deadline);
    } finally {
      pending.remove(token);
      cancel(call.unanswered().keySet());
      takeSlotBack.run();
    }
    return call.end();
  }

  void answer(Share.OfCall share, RawAnswer answer) {
    PendingCall call = pending.get(share.call());
    if (call != null) {
      call.settle(share.index(), answer);
    }
  }

  private void await(PendingCall call, Instant deadline) {
    int held = PoolUsage.heldByThisThread();
    Runnable leave = held > 0 ? holders.enter(held) : () -> {};
    long pause = membership.liveNodes() > 1 ? FIRST_LOOK_IN_A_CLUSTER : LONGEST_BETWEEN_LOOKS;
    try {
      for (long left = nanosUntil(deadline);
          left > 0 && !call.await(Math.min(left, pause));
          left = nanosUntil(deadline)) {
        look(call);
        if (held > 0) {
          holders.requireNoDeadlock();
        }
        pause = Math.min(LONGEST_BETWEEN_LOOKS, pause * 3 / 2);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new RefusedException(Reason.UNAVAILABLE, "The caller was interrupted", e);
    } finally {
      leave.run();
    }
  }

  private void look(PendingCall call) {
    Map<Long, Integer> unanswered = call.unanswered();
    outages.attempt(
        "Looking for a call's answers",
        () -> {
          Map<Long, FunctionSql.Found> found =
              connection.call(open -> FunctionSql.find(open, unanswered.keySet()));
          unanswered.forEach(
              (id, index) ->
                  Optional.ofNullable(found.get(id))
                      .ifPresent(item -> call.settle(index, item.answer())));
        });
  }

  /** If this fails, the deadline still keeps the items from starting much later. */
  private void cancel(Set<Long> items) {
    if (!items.isEmpty()) {
      outages.attempt(
          "Cancelling a call", () -> connection.call(open -> FunctionSql.cancel(open, items)));
    }
  }

  private long nanosUntil(Instant deadline) {
    return Duration.between(membership.now(), deadline).toNanos();
  }

  /** A nested call ends no later than the call that it serves. */
  private Instant deadline(Envelope envelope, Duration wait, Optional<Instant> outer) {
    if (wait.isNegative() || wait.isZero() || wait.compareTo(LONGEST_WAIT) > 0) {
      throw new RefusedException(
          Reason.MALFORMED, "wait must be more than 0 and at most 1h, but is " + wait);
    } else if (envelope.options().key() != null || envelope.options().runAt() != null) {
      throw new RefusedException(
          Reason.MALFORMED, "A call takes no key or runAt; make a request instead");
    }
    Instant own = membership.now().plus(wait);
    return outer.filter(own::isAfter).orElse(own);
  }

  private static int depth(Optional<RunningItem> caller) {
    int depth =
        caller
            .filter(item -> item.deadline().isPresent())
            .map(item -> ((Share.OfCall) Share.of(item)).depth() + 1)
            .orElse(1);
    if (depth > DEEPEST) {
      throw new RefusedException(
          Reason.TOO_LARGE, "Calls are nested more than " + DEEPEST + " deep");
    }
    return depth;
  }
}
