package org.signalbox.engine.join;

import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.config.Target;
import org.signalbox.engine.payload.Part;
import org.signalbox.engine.payload.Payload;

/** The work that a {@link Sending} becomes. {@code parts} are the items that it was made from. */
record Outbound(Target to, Payload input, Map<String, Serializable> attributes, List<Long> parts) {
  /** {@code parts} are the instance's, in the order of their arrival. */
  static Outbound of(JoinDefinition join, Sending sending, List<Arrival> parts) {
    Instance instance = sending.parts().instance();
    Outbound outbound =
        switch (sending.reason()) {
          case FIRED ->
              switch (join.create()) {
                case AGGREGATE -> aggregate(join.to(), parts);
                case FIRST -> single(join.to(), parts.get(0).part().get());
                case LAST -> single(join.to(), parts.get(parts.size() - 1).part().get());
              };
          case TIMED_OUT ->
              aggregate(Objects.requireNonNull(join.onTimeout()), parts)
                  .with("Missing", String.join(",", instance.missingComponents(join)))
                  .with("MissingCount", (long) instance.missingCount());
          case LATE -> late(Objects.requireNonNull(join.onLate()), sending);
        };
    return new Outbound(
            outbound.to,
            outbound.input,
            outbound.attributes,
            parts.stream().map(Arrival::itemId).toList())
        .with("Instance", instance.name());
  }

  private static Outbound late(Target to, Sending sending) {
    Command.Add part = (Command.Add) Command.parse(sending.cause().selector().orElseThrow());
    return single(
        to, new Part(part.component(), sending.cause().attributes(), sending.cause().input()));
  }

  private static Outbound single(Target to, Part part) {
    return new Outbound(to, part.content(), part.attributes(), List.of())
        .with("Component", part.component());
  }

  /** It carries the attributes on which all the parts agree. */
  private static Outbound aggregate(Target to, List<Arrival> arrivals) {
    List<Part> parts =
        arrivals.stream()
            .map(arrival -> arrival.part().get())
            .sorted(Comparator.comparing(Part::component))
            .toList();
    Map<String, Serializable> shared = new HashMap<>(parts.get(0).attributes());
    parts.forEach(part -> shared.entrySet().retainAll(part.attributes().entrySet()));
    return new Outbound(to, Payload.ofParts(parts), shared, List.of());
  }

  private Outbound with(String name, Serializable value) {
    Map<String, Serializable> more = new HashMap<>(attributes);
    more.put(name, value);
    return new Outbound(to, input, more, parts);
  }
}
