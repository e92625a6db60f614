package org.signalbox.engine.jms;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.util.List;
import org.signalbox.RefusedException;
import org.signalbox.engine.database.Outages;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.Portions;

/** Stores senders' messages, in order. Each becomes an item: a failed one if it is refused. */
@ApplicationScoped
class MessageIntake {
  @Inject private Catalog catalog;
  @Inject private Intake intake;
  @Inject private RefusedMessages refused;
  @Inject private Outages outages;

  /** Returns whether all are stored. If they come again, their keys keep them from doubling. */
  boolean store(String jmsQueue, List<Message> run) {
    try {
      Destination destination = catalog.destinationOfJmsQueue(jmsQueue);
      Portions<NewItem> together = intake.inPortions();
      for (Message message : run) {
        add(MessageReader.read(jmsQueue, message), destination, together);
      }
      together.flush();
      return true;
    } catch (JMSException | RuntimeException e) {
      boolean expected = e instanceof RefusedException refusal && refusal.queue().isPresent();
      if (!expected) {
        outages.logUnlessAway("Messages on " + jmsQueue + " could not be stored, and wait", e);
      }
      return false;
    }
  }

  private void add(Letter letter, Destination destination, Portions<NewItem> together) {
    try {
      NewItem item = letter.deliverTo(destination);
      if (item.isChecked()) {
        // In a transaction of its own, so that a veto undoes nothing else.
        together.flush();
        intake.accept(item);
      } else {
        together.add(item);
      }
    } catch (RefusedException e) {
      if (e.reason().isTemporary()) {
        throw e;
      }
      together.add(refused.keep(letter, e));
    }
  }
}
