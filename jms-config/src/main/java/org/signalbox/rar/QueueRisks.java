package org.signalbox.rar;

import java.util.ArrayList;
import java.util.List;
import org.apache.activemq.artemis.api.core.client.ClientSession.QueueQuery;

/** The ways in which a JMS queue's own settings could lose or reorder its messages. */
record QueueRisks(QueueQuery queue) {
  /** Whether it has a risk that an update of the queue removes. */
  boolean canBeCorrected() {
    return !isExclusive() || discards();
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!isExclusive()) {
      warnings.add(
          "JMS queue %s is not exclusive, so two nodes can reorder it. Set exclusive=true on it."
              .formatted(queue.getName()));
    }
    if (discards() || !queue.isDurable() || isLastValue() || isDeletedUnread()) {
      warnings.add(
          "JMS queue %s can lose messages. Create it again as durable, without"
                  .formatted(queue.getName())
              + " purge-on-no-consumers, ring-size, last-value or auto-delete.");
    }
    return warnings;
  }

  private boolean isExclusive() {
    return Boolean.TRUE.equals(queue.isExclusive());
  }

  private boolean discards() {
    return queue.isPurgeOnNoConsumers() || queue.getRingSize() != -1;
  }

  private boolean isLastValue() {
    return Boolean.TRUE.equals(queue.isLastValue()) || queue.getLastValueKey() != null;
  }

  /** By default a queue is deleted only when empty, which loses nothing. */
  private boolean isDeletedUnread() {
    return Boolean.TRUE.equals(queue.isAutoDelete()) && queue.getAutoDeleteMessageCount() != 0;
  }
}
