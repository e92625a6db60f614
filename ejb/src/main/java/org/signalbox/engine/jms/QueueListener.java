package org.signalbox.engine.jms;

import jakarta.ejb.MessageDriven;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import java.util.List;
import org.signalbox.server.jms.Broker;
import org.signalbox.server.jms.BrokerListener;

/** Consumes the JMS queues of every router and queue. Their names are known only at run time. */
@MessageDriven(name = "SignalboxQueueListener", messageListenerInterface = BrokerListener.class)
@TransactionManagement(TransactionManagementType.BEAN)
public class QueueListener implements BrokerListener {
  @Inject private BrokerLink link;
  @Inject private MessageIntake intake;

  @Override
  public void onBroker(Broker broker) {
    link.attach(broker);
  }

  @Override
  public void onNotice(String jmsQueue) {
    link.receiveNotice(jmsQueue);
  }

  @Override
  public boolean onMessages(String jmsQueue, List<Message> run) {
    return intake.store(jmsQueue, run);
  }
}
