package org.signalbox.engine.jms;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import java.util.List;
import java.util.Map;
import org.signalbox.SendOptions;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.RunningItem;
import org.signalbox.server.jms.Outgoing;

/** Sends answers to the queues that messages named in {@code JMSReplyTo}. */
@ApplicationScoped
public class Replies implements Feature {
  /** The names under which a destination finds the two headers in an envelope's address. */
  public static final String REPLY_TO = "JMSReplyTo";

  public static final String CORRELATION = "JMSCorrelationID";

  private static final String NAME = "signalbox.replies";

  @Inject private BrokerLink broker;
  @Inject private Application application;
  private final QueueSpec queue =
      new QueueSpec(NAME, NAME, NAME, QueueSettings.persevering(4, 1), this::send);

  @Override
  public List<QueueSpec> builtInQueues(Configuration configuration) {
    return configuration.functions().isEmpty() ? List.of() : List.of(queue);
  }

  public NewItem reply(String replyTo, String correlation, Payload body) {
    SendOptions options =
        SendOptions.DEFAULTS.withAttributes(Map.of(REPLY_TO, replyTo, CORRELATION, correlation));
    return new NewItem(queue, new Envelope(body, options));
  }

  private Payload send(RunningItem item) throws JMSException {
    String correlation = String.valueOf(item.attributes().get(CORRELATION));
    byte[] body = item.input().document(application.classes());
    broker.send(
        String.valueOf(item.attributes().get(REPLY_TO)),
        List.of(new Outgoing(item.token(), body, true, null, correlation, Map.of())));
    return Payload.NONE;
  }
}
