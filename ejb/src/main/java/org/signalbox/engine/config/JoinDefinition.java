package org.signalbox.engine.config;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A join: the {@code join.NAME.*} keys. It fires when all the conditions that are set hold.
 *
 * @param components the names that must each have arrived
 * @param count the least number of parts, evaluated for each part that arrives
 * @param condition evaluated for each part that arrives
 */
public record JoinDefinition(
    String name,
    String eventType,
    List<String> components,
    @Nullable Expression count,
    @Nullable Expression condition,
    Create create,
    Remove remove,
    @Nullable Duration timeout,
    boolean inMemory,
    Target to,
    @Nullable Target onTimeout,
    @Nullable Target onLate) {

  /** The most parts that one instance can hold. */
  public static final int MOST_PARTS = 100_000;

  /** What firing sends. */
  public enum Create {
    AGGREGATE,
    FIRST,
    LAST
  }

  /** When a fired instance is forgotten. */
  public enum Remove {
    FIRED,
    TIMEOUT
  }

  /** A durable join for the engine's own use, whose parts each say how many there are. */
  public static JoinDefinition builtIn(String name, String countAttribute) {
    Expression count = Expression.template("#{attributes." + countAttribute + "}");
    Target itself = new Target(name, "join:" + name, Map.of());
    return new JoinDefinition(
        name,
        name,
        List.of(),
        count,
        null,
        Create.AGGREGATE,
        Remove.FIRED,
        null,
        false,
        itself,
        null,
        null);
  }

  static List<JoinDefinition> readAll(Keys keys, Targets targets) {
    List<JoinDefinition> joins = new ArrayList<>();
    keys.section("join").named().forEach(join -> read(join, targets).ifPresent(joins::add));
    return joins;
  }

  private static Optional<JoinDefinition> read(Section join, Targets targets) {
    String eventType = join.get("eventType", join.name(), Values::name);
    targets.declare("join", eventType);
    List<String> components = join.find("components", Values::list).orElse(List.of());
    Expression count = join.find("count", JoinDefinition::count).orElse(null);
    Expression condition = join.find("condition", Expression::condition).orElse(null);
    Create create = join.get("create", "aggregate", Values.choice(Create.class));
    Remove remove = join.get("remove", "fired", Values.choice(Remove.class));
    Duration timeout = join.find("timeout", Values.duration("1ms", "s")).orElse(null);
    boolean inMemory = join.get("inMemory", "false", Values::flag);
    Target onTimeout = targets.read(join, "onTimeout").orElse(null);
    Target onLate = targets.read(join, "onLate").orElse(null);
    if (Stream.of("components", "count", "condition").noneMatch(join::has)) {
      join.report("count", "is missing; a join needs components, a count or a condition");
    }
    if (!join.has("timeout") && (remove == Remove.TIMEOUT || onTimeout != null || onLate != null)) {
      join.report("timeout", "is missing; onTimeout, onLate and remove = timeout need it");
    }
    return targets
        .require(join, "to")
        .map(
            to ->
                new JoinDefinition(
                    join.name(),
                    eventType,
                    components,
                    count,
                    condition,
                    create,
                    remove,
                    timeout,
                    inMemory,
                    to,
                    onTimeout,
                    onLate));
  }

  private static Expression count(String text) {
    Expression count = Expression.template(text);
    if (count.isLiteral()) {
      int unused = Values.count(MOST_PARTS).apply(text);
    }
    return count;
  }
}
