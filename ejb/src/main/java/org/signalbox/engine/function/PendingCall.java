package org.signalbox.engine.function;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.signalbox.Answer.Status;
import org.signalbox.engine.config.FunctionDefinition;

/** The answers that one synchronous call has so far. */
final class PendingCall {
  private final FunctionDefinition function;
  private final List<RawAnswer> answers = new ArrayList<>();
  private final Map<Long, Integer> indexOfItem = new HashMap<>();
  private Optional<RawAnswer> failure = Optional.empty();
  private int open;

  PendingCall(FunctionDefinition function) {
    this.function = function;
    function.queues().forEach(queue -> answers.add(RawAnswer.without(queue, Status.WAITING, null)));
    open = answers.size();
  }

  synchronized void sent(int index, long item) {
    indexOfItem.put(item, index);
  }

  /** The first final answer of a queue counts. */
  synchronized void settle(int index, RawAnswer answer) {
    if (answers.get(index).isOver() || !answer.isOver()) {
      return;
    }
    answers.set(index, answer);
    open--;
    if (answer.status() != Status.DONE && !function.partial() && failure.isEmpty()) {
      failure = Optional.of(answer);
    }
    if (isOver()) {
      notifyAll();
    }
  }

  synchronized boolean isOver() {
    return open == 0 || failure.isPresent();
  }

  /** Returns whether the call is over. */
  @SuppressWarnings("WaitNotInLoop") // Waking early only makes the caller look sooner.
  synchronized boolean await(long nanos) throws InterruptedException {
    if (!isOver()) {
      TimeUnit.NANOSECONDS.timedWait(this, nanos);
    }
    return isOver();
  }

  /** The queues' places, by the ids of the items that have not answered. */
  synchronized Map<Long, Integer> unanswered() {
    Map<Long, Integer> items = new HashMap<>(indexOfItem);
    items.values().removeIf(index -> answers.get(index).isOver());
    return items;
  }

  /** The queues that have not answered timed out, or are cancelled because another failed. */
  synchronized CallResult end() {
    Status rest =
        failure.filter(failed -> failed.status() != Status.TIMED_OUT).isPresent()
            ? Status.CANCELLED
            : Status.TIMED_OUT;
    for (int i = 0; i < answers.size(); i++) {
      settle(i, RawAnswer.without(answers.get(i).queue(), rest, null));
    }
    return new CallResult(function.name(), List.copyOf(answers), failure);
  }
}
