package org.signalbox.engine.function;

import java.util.Set;
import org.signalbox.engine.config.FunctionDefinition;
import org.signalbox.engine.jms.Replies;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.SingleQueueDestination;

/** Takes a function's asynchronous requests. */
record RequestDestination(QueueSpec queue, FunctionDefinition function, RequestSteps steps)
    implements SingleQueueDestination {
  @Override
  public Set<String> jmsQueues() {
    return Set.of(queue.jmsQueue());
  }

  @Override
  public Set<String> addressNames() {
    return Set.of(Replies.REPLY_TO, Replies.CORRELATION);
  }

  /** The request waits on a to-do list. Its input, time and group are its parts' concern. */
  @Override
  public NewItem prepare(Envelope envelope) {
    return steps.scatter(
        new NewItem(queue, envelope.withOptions(envelope.options().withGroup(null).withRunAt(null)))
            .toDo(),
        function,
        envelope);
  }
}
