package org.signalbox.engine.function;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.signalbox.Answer;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.config.FunctionDefinition;
import org.signalbox.engine.database.Transactions;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.Receipt;
import org.signalbox.engine.worker.EngineConnection;
import org.signalbox.server.jdbc.PoolUsage;

/** Stores a call's items, outside the caller's transaction. */
@ApplicationScoped
class CallStarter {
  @Inject private Intake intake;
  @Inject private Transactions transactions;
  @Inject private EngineConnection reserved;

  /** All or none, except that a partial function goes on without a queue that refuses. */
  void start(FunctionDefinition function, IntFunction<NewItem> itemFor, PendingCall call) {
    List<Integer> indexes =
        new ArrayList<>(IntStream.range(0, function.queues().size()).boxed().toList());
    while (!indexes.isEmpty()) {
      try {
        List<Receipt> receipts = accept(indexes.stream().map(itemFor::apply).toList());
        for (int i = 0; i < receipts.size(); i++) {
          call.sent(indexes.get(i), receipts.get(i).id());
        }
        return;
      } catch (RefusedException e) {
        String queue = e.queue().filter(name -> function.partial()).orElseThrow(() -> e);
        Integer index = function.queues().indexOf(queue);
        Answer.Status status =
            e.reason() == Reason.FULL ? Answer.Status.FULL : Answer.Status.NO_THREAD;
        call.settle(index, RawAnswer.without(queue, status, e.getMessage()));
        indexes.remove(index);
      }
    }
  }

  /** A caller that holds a connection must not wait for a second, which may never come. */
  private List<Receipt> accept(List<NewItem> items) {
    boolean avoidPool =
        PoolUsage.heldByThisThread() > 0 && items.stream().noneMatch(NewItem::isChecked);
    return transactions.inNone(() -> avoidPool ? acceptOnReserved(items) : intake.accept(items));
  }

  private List<Receipt> acceptOnReserved(List<NewItem> items) {
    List<Receipt> receipts = reserved.call(open -> intake.store(open, items));
    intake.announce(items);
    return receipts;
  }
}
