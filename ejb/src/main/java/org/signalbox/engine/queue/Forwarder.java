package org.signalbox.engine.queue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.SendOptions;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.application.PassingFailure;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.config.Configuration;
import org.signalbox.engine.config.Expression;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.config.Target;
import org.signalbox.engine.payload.Payload;

/** Sends work on to the destination of a {@code to}, with its attributes. */
@ApplicationScoped
public class Forwarder implements Feature {
  private static final String RELAY = "signalbox.relay";

  @Inject private Catalog catalog;
  @Inject private Intake intake;
  @Inject private Application application;
  private final QueueSpec relay =
      new QueueSpec(RELAY, RELAY, RELAY, QueueSettings.builtIn(1, 1), this::relay);

  @Override
  public List<QueueSpec> builtInQueues(Configuration configuration) {
    return List.of(relay);
  }

  /** A handler that also sends each result on, in the same transaction. */
  public Handler thenTo(@Nullable Target to, Handler handler) {
    if (to == null) {
      return handler;
    }
    return item -> {
      Payload result = handler.handle(item);
      failingIfRefused(
          to,
          () -> {
            intake.acceptWithCompletion(item, prepare(to, envelope(result, item.attributes())));
            return true;
          });
      return result;
    };
  }

  /** The item for the target. Its fields replace what the envelope says. Throws if refused. */
  public NewItem prepare(Target to, Envelope envelope) {
    Map<String, String> address = new HashMap<>(envelope.address());
    to.fields().forEach((name, field) -> address.put(name, evaluate(to, name, field, envelope)));
    address.putIfAbsent("component", sourceName(to));
    SendOptions options =
        envelope
            .options()
            .withKey(address.getOrDefault("key", envelope.options().key()))
            .withGroup(address.getOrDefault("group", envelope.options().group()));
    return catalog
        .destination(to.destination())
        .prepare(new Envelope(envelope.input(), options, address, envelope.caller()));
  }

  /**
   * For a source that has no item of its own to fail, such as a file. Whatever is refused, or could
   * still be vetoed, goes through the relay queue, where it fails alone and can be retried.
   */
  public NewItem prepareSafely(Target to, Payload input, Map<String, Serializable> attributes) {
    return prepareSafely(to, envelope(input, attributes));
  }

  NewItem prepareSafely(Target to, Envelope envelope) {
    NewItem relayed = new NewItem(relay, envelope).selector(to.key(), Payload.NONE);
    try {
      NewItem item = prepare(to, envelope);
      return item.isChecked() ? relayed : item;
    } catch (RefusedException e) {
      return isOvertakenByRefresh(e) ? relayed : relayed.failed(explanation(to, e));
    }
  }

  private Payload relay(RunningItem item) {
    String key = item.selector().orElseThrow();
    Target to = application.configuration().targets().get(key);
    if (to == null) {
      throw new PermanentFailure("The configuration no longer has " + key, null);
    }
    return Payload.of(send(to, envelope(item.input(), item.attributes())));
  }

  /** Sends from a handler, whose item fails if the destination refuses. */
  public long send(Target to, Envelope envelope) {
    return failingIfRefused(to, () -> intake.accept(prepare(to, envelope)));
  }

  private static <T> T failingIfRefused(Target to, Supplier<T> sending) {
    try {
      return sending.get();
    } catch (RefusedException e) {
      if (isOvertakenByRefresh(e)) {
        throw new PassingFailure(explanation(to, e), e);
      }
      throw e.reason().isTemporary() ? e : new PermanentFailure(explanation(to, e), e);
    }
  }

  /** Within one configuration, every target has its destination. */
  private static boolean isOvertakenByRefresh(RefusedException refusal) {
    return refusal.reason() == Reason.UNKNOWN;
  }

  private String evaluate(Target to, String name, Expression field, Envelope envelope) {
    Object input =
        field.usesInput() ? envelope.input().as(Object.class, application.classes()) : null;
    String value = field.text(input, envelope.options().attributes());
    if (value.isBlank()) {
      throw new RefusedException(
          Reason.MALFORMED, "%s.%s = %s is blank".formatted(to.key(), name, field));
    }
    return value;
  }

  /** {@code Charge} for {@code queue.Charge.to}, and {@code orders} for {@code orders.to}. */
  private static String sourceName(Target to) {
    String source = to.key().substring(0, to.key().lastIndexOf('.'));
    return source.substring(source.indexOf('.') + 1);
  }

  private static Envelope envelope(Payload input, Map<String, Serializable> attributes) {
    return new Envelope(input, SendOptions.DEFAULTS.withAttributes(attributes));
  }

  private static String explanation(Target to, RefusedException cause) {
    return "%s could not send to %s: %s".formatted(to.key(), to.destination(), cause.getMessage());
  }
}
