package org.signalbox.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.engine.node.Lifecycle;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Destination;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.NewItem;
import org.signalbox.engine.queue.Receipt;

/** Accepts the body of a POST: one submission or an array of them, all or nothing. */
@ApplicationScoped
class Submissions {
  @Inject private Lifecycle node;
  @Inject private Catalog catalog;
  @Inject private Intake intake;
  @Inject private Bodies bodies;
  @Inject private Caller caller;

  Response sendTo(String destinationName, InputStream body) {
    Destination destination = catalog.destination(destinationName);
    // JMS headers are for JMS senders.
    Set<String> fields =
        destination.addressNames().stream()
            .filter(name -> !name.startsWith("JMS"))
            .collect(Collectors.toSet());
    Submission shape = new Submission("input", fields);
    return accept(body, shape, envelope -> List.of(destination.prepare(envelope)));
  }

  Response accept(InputStream body, Submission shape, Function<Envelope, List<NewItem>> prepare) {
    node.requireOpen();
    JsonValue json = bodies.read(body);
    String sender = caller.name();
    Function<JsonValue, List<NewItem>> toItems = one -> prepare.apply(shape.read(one, sender));
    List<NewItem> items =
        json instanceof JsonArray array ? each(array, toItems) : toItems.apply(json);
    return Replies.accepted(
        items.isEmpty() ? List.of() : intake.accept(items).stream().map(Receipt::id).toList());
  }

  private static List<NewItem> each(JsonArray array, Function<JsonValue, List<NewItem>> toItems) {
    if (array.size() > Limits.ITEMS_PER_REQUEST) {
      throw new RefusedException(
          Reason.TOO_LARGE,
          "The array has %d elements; the limit is %d"
              .formatted(array.size(), Limits.ITEMS_PER_REQUEST));
    }
    List<NewItem> items = new ArrayList<>(array.size());
    for (int i = 0; i < array.size(); i++) {
      try {
        items.addAll(toItems.apply(array.get(i)));
      } catch (RefusedException e) {
        throw new RefusedException(
            e.reason(), "Nothing was accepted. At index %d: %s".formatted(i, e.getMessage()), e);
      }
    }
    return items;
  }
}
