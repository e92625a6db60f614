package org.signalbox.engine.worker;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.signalbox.engine.queue.QueueSpec;

/** Hands one queue's outcomes to the recorder, and knows which of them others must wait for. */
final class QueueOutcomes {
  private final Supplier<QueueSpec> queue;
  private final Recorder recorder;

  /** A one-thread queue keeps its order by claiming only after this receipt is recorded. */
  private volatile long claimAfter;

  private final AtomicLong sendAfter = new AtomicLong();

  QueueOutcomes(Supplier<QueueSpec> queue, Recorder recorder) {
    this.queue = queue;
    this.recorder = recorder;
  }

  /** Returns the recorder's receipt. */
  long record(List<? extends Outcome> outcomes) {
    boolean freesWork = outcomes.stream().anyMatch(Outcome::mayFreeWork);
    boolean sends = outcomes.stream().anyMatch(outcome -> !outcome.sends().isEmpty());
    long receipt = recorder.submit(outcomes, freesWork || sends);
    if (freesWork && queue.get().settings().threads() == 1) {
      claimAfter = receipt;
    }
    if (sends) {
      sendAfter.accumulateAndGet(receipt, Math::max);
    }
    return receipt;
  }

  boolean allowClaim() {
    return recorder.isRecorded(claimAfter);
  }

  /** Whether another node could take over without breaking the queue's order. */
  boolean areSettled() {
    return allowClaim() && recorder.isRecorded(sendAfter.get());
  }

  /** Returns what waits for the sends that are here now, and for no later ones. */
  Runnable earlierSends() {
    long receipt = sendAfter.get();
    return () -> recorder.require(receipt, "What the queue's earlier items sent");
  }
}
