package org.signalbox.engine.router;

import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.enterprise.inject.spi.EventMetadata;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.logging.Logger;
import org.signalbox.RoutingEvent;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.NewItem;

/** Routes the events that the application fires. */
@ApplicationScoped
public class JavaEvents {
  private static final Logger LOG = Logger.getLogger(JavaEvents.class.getName());

  /** After every other observer, so that a veto comes before anything is stored. */
  private static final int LAST = Integer.MAX_VALUE;

  @Inject private Routers routers;
  @Inject private Intake intake;
  private final LongAdder unrouted = new LongAdder();
  private final Set<Subject> reported = ConcurrentHashMap.newKeySet();

  /** How many events no router took, since this node started. */
  public long unrouted() {
    return unrouted.sum();
  }

  void onEvent(@Observes @Priority(LAST) RoutingEvent event, EventMetadata metadata) {
    if (!metadata.getQualifiers().contains(AlreadyRouted.LITERAL)) {
      route(event);
    }
  }

  void onAsyncEvent(@ObservesAsync RoutingEvent event) {
    route(event);
  }

  private void route(RoutingEvent event) {
    Serializable target = event.getEventTarget();
    Subject subject = new Subject(event.getClass(), Subject.classOf(target));
    List<NewItem> items = new ArrayList<>(1);
    List<Router> interested =
        routers.all().stream().filter(router -> router.mayTake(subject)).toList();
    if (!interested.isEmpty()) {
      Serializable[] args = event.getArgs();
      Occurrence occurrence =
          new Occurrence(
              subject,
              () -> target,
              new Envelope(Payload.of(target), event.getOptions())
                  .withAttribute(Occurrence.TYPE_ATTRIBUTE, event.getEventType()),
              args.length == 0 ? Payload.NONE : Payload.of(args));
      interested.forEach(router -> router.take(occurrence).ifPresent(items::add));
    }
    if (items.isEmpty()) {
      countUnrouted(subject);
    } else {
      intake.accept(items);
    }
  }

  private void countUnrouted(Subject subject) {
    unrouted.increment();
    if (reported.add(subject)) {
      LOG.info("No router took a " + subject + ". More of them are counted, but not logged.");
    }
  }
}
