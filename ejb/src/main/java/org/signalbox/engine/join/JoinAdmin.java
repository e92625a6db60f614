package org.signalbox.engine.join;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.SendOptions;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.cluster.Membership;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.figures.SharedCount;
import org.signalbox.engine.figures.SharedCounts;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.ErrorText;
import org.signalbox.engine.queue.Refusals;

/** What an operator sees of a join's instances, and does to them. */
@ApplicationScoped
public class JoinAdmin {
  private static final Duration OVERDUE_AFTER = Duration.ofSeconds(10);

  @Inject private Application application;
  @Inject private Joins joins;
  @Inject private JoinKeeper keeper;
  @Inject private Membership membership;
  @Inject private SharedCounts counts;

  private SharedCount<Map<String, InstanceCounts>> instances;

  @PostConstruct
  void create() {
    instances = counts.share("join_instance", this::countInstances);
  }

  public List<JoinFigures> figures() {
    Map<String, InstanceCounts> counted = instances.get().value();
    return application.configuration().joins().stream()
        .map(join -> JoinFigures.of(join, counted.getOrDefault(join.name(), InstanceCounts.NONE)))
        .toList();
  }

  /** Those with instances that are overdue, or have timed out with nowhere to go. */
  public List<JoinFigures> inTrouble() {
    Set<String> handled =
        application.configuration().joins().stream()
            .filter(join -> join.onTimeout() != null)
            .map(JoinDefinition::name)
            .collect(Collectors.toSet());
    return figures().stream()
        .filter(
            join -> join.overdue() > 0 || (join.timedOut() > 0 && !handled.contains(join.name())))
        .toList();
  }

  public List<InstanceView> list(
      String join, Optional<InstanceState> state, String after, int limit) {
    return keeper.list(join(join), state, ErrorText.clean(after), limit);
  }

  public InstanceView find(String join, String instance) {
    return keeper
        .find(join(join), Limits.requireName("instance", instance))
        .orElseThrow(
            () ->
                new RefusedException(
                    Reason.UNKNOWN,
                    "Join %s has no instance '%s'".formatted(join, ErrorText.clean(instance))));
  }

  public List<PartView> parts(String join, String instance) {
    return keeper.parts(join(join), instance);
  }

  /** Fires with the parts that are there. Returns the id of the item that does it. */
  public long fire(String join, String instance, String caller) {
    if (find(join, instance).state() == InstanceState.FIRED) {
      throw new RefusedException(Reason.CONFLICT, "The instance has fired already");
    }
    return send(join, new Command.Fire(join, instance), caller);
  }

  /** Forgets the instance and its parts. Returns the id of the item that does it. */
  public long discard(String join, String instance, String caller) {
    return send(join, new Command.Discard(join, find(join, instance).instance()), caller);
  }

  private Map<String, InstanceCounts> countInstances() {
    Instant overdueBy = membership.now().minus(OVERDUE_AFTER);
    return application.configuration().joins().stream()
        .collect(Collectors.toMap(JoinDefinition::name, join -> keeper.count(join, overdueBy)));
  }

  private long send(String join, Command command, String caller) {
    return joins.send(
        join(join), command, new Envelope(Payload.NONE, SendOptions.DEFAULTS, Map.of(), caller));
  }

  private JoinDefinition join(String name) {
    List<JoinDefinition> all = application.configuration().joins();
    return all.stream()
        .filter(join -> join.name().equals(name))
        .findFirst()
        .orElseThrow(
            () -> Refusals.unknown("join", name, all.stream().map(JoinDefinition::name).toList()));
  }
}
