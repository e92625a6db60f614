package org.signalbox.engine.join;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.signalbox.RefusedException;
import org.signalbox.RefusedException.Reason;
import org.signalbox.SendOptions;
import org.signalbox.engine.application.Application;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.payload.Limits;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Envelope;
import org.signalbox.engine.queue.ErrorText;

/** What an operator sees of a join's instances, and does to them. */
@ApplicationScoped
public class JoinAdmin {
  @Inject private Application application;
  @Inject private Joins joins;
  @Inject private JoinKeeper keeper;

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
            () ->
                new RefusedException(
                    Reason.UNKNOWN,
                    "There is no join named '%s'. Configured: %s"
                        .formatted(
                            ErrorText.clean(name),
                            all.stream().map(JoinDefinition::name).toList())));
  }
}
