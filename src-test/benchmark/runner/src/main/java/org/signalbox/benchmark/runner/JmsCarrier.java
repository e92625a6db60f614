package org.signalbox.benchmark.runner;

import jakarta.jms.JMSContext;
import jakarta.jms.JMSProducer;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.activemq.artemis.jms.client.ActiveMQQueue;
import org.signalbox.benchmark.driver.Carrier;
import org.signalbox.benchmark.driver.Parcel;

/** Sends persistent messages one at a time, with a session for each thread. */
final class JmsCarrier implements Carrier, AutoCloseable {
  private final ActiveMQConnectionFactory factory;
  private final BlockingQueue<JMSContext> idle;

  JmsCarrier(Lab lab, int threads) {
    factory =
        new ActiveMQConnectionFactory(
            lab.brokerUrl() + "?cacheDestinations=true", Lab.USER, lab.password());
    idle =
        new LinkedBlockingQueue<>(Stream.generate(factory::createContext).limit(threads).toList());
  }

  @Override
  public void send(List<Parcel> parcels) throws InterruptedException {
    JMSContext session = idle.take();
    try {
      for (Parcel parcel : parcels) {
        JMSProducer producer = session.createProducer();
        parcel
            .fields()
            .forEach(
                (name, value) ->
                    producer.setProperty(name.equals("group") ? "JMSXGroupID" : name, value));
        producer.send(new ActiveMQQueue(prefix(parcel.kind()) + parcel.name()), parcel.payload());
      }
    } finally {
      idle.add(session);
    }
  }

  @Override
  public void close() {
    idle.forEach(JMSContext::close);
    factory.close();
  }

  private static String prefix(Parcel.Kind kind) {
    return switch (kind) {
      case ITEM -> "signalbox.queue.";
      case EVENT -> "wt.router.";
      case CALL, REQUEST -> "signalbox.function.";
      case PART -> "signalbox.join.";
    };
  }
}
