package org.signalbox.engine.jms;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.signalbox.RefusedException;
import org.signalbox.SendOptions;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Feature;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.RunningItem;

/**
 * The built-in queue that keeps refused messages as failed items. Retrying one delivers it again,
 * so it runs only if its destination now takes it.
 */
@ApplicationScoped
class RefusedMessages implements Feature {
  private static final String NAME = "signalbox.refused";

  @Inject private Catalog catalog;
  @Inject private Intake intake;
  @Inject private Application application;
  private final QueueSpec queue =
      new QueueSpec(NAME, NAME, NAME, QueueSettings.builtIn(1, 1), this::deliverAgain);

  @Override
  public List<QueueSpec> builtInQueues(Configuration configuration) {
    return List.of(queue);
  }

  /** The body is the item's input, and the properties are its arguments. */
  NewItem keep(Letter letter, RefusedException cause) {
    SendOptions options = SendOptions.DEFAULTS.withKey(letter.messageId());
    return new NewItem(queue, new Envelope(letter.body(), options))
        .selector(letter.jmsQueue(), Payload.of(new TreeMap<>(letter.properties())))
        .failed(explanation(letter.jmsQueue(), cause));
  }

  private Payload deliverAgain(RunningItem item) {
    String jmsQueue = item.selector().orElseThrow();
    Map<String, Serializable> properties = new HashMap<>();
    if (item.args().as(Object.class, application.classes()) instanceof Map<?, ?> stored) {
      stored.forEach((name, value) -> properties.put((String) name, (Serializable) value));
    }
    try {
      Letter letter = new Letter(jmsQueue, item.input(), properties);
      return Payload.of(intake.accept(letter.deliverTo(catalog.destinationOfJmsQueue(jmsQueue))));
    } catch (RefusedException e) {
      throw new PermanentFailure(explanation(jmsQueue, e), e);
    }
  }

  private static String explanation(String jmsQueue, RefusedException cause) {
    return "A message on %s was refused: %s".formatted(jmsQueue, cause.getMessage());
  }
}
