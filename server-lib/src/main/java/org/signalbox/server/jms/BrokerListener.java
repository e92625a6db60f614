package org.signalbox.server.jms;

import jakarta.jms.Message;
import java.util.List;

/** The listener interface of the engine's message-driven bean. */
public interface BrokerListener {
  /**
   * The string property that says why a message arrives with its headers but no body: the body was
   * corrupt, or too large to hold. Any other body is in memory and at most 33 MiB on the wire,
   * where a character takes two bytes.
   */
  String UNREADABLE = "signalboxUnreadable";

  /**
   * The boolean property that marks an object message. It arrives as a bytes message, so that the
   * engine decides which classes may be deserialized.
   */
  String SERIALIZED = "signalboxSerialized";

  /** Hands over the broker, once for each deployment, whether or not it can be reached yet. */
  void onBroker(Broker broker);

  /** Says that another node stored work for the queue behind this JMS queue. */
  void onNotice(String jmsQueue);

  /**
   * Delivers senders' messages in the order sent, one run at a time for each JMS queue.
   *
   * @return true if all are stored and may be acknowledged; false to be offered them again shortly
   */
  boolean onMessages(String jmsQueue, List<Message> run);
}
