package org.signalbox.engine.join;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.config.Expression;
import org.signalbox.engine.config.JoinDefinition;
import org.signalbox.engine.join.Sending.Reason;
import org.signalbox.engine.payload.Part;
import org.signalbox.engine.queue.RunningItem;

/**
 * When an instance fires, times out and is forgotten. The time of a change is when its item was
 * accepted, so a backlog or a restart does not alter the result.
 */
final class JoinRules {
  private static final long MOST_BYTES = 64L << 20;
  private static final Pattern WHOLE_NUMBER = Pattern.compile("\\d{1,9}(\\.0+)?");

  private final JoinDefinition join;
  private final Ledger ledger;
  private final Duration retention;
  private final ClassLoader classes;
  private final List<Sending> sendings = new ArrayList<>();

  JoinRules(JoinDefinition join, Ledger ledger, Duration retention, ClassLoader classes) {
    this.join = join;
    this.ledger = ledger;
    this.retention = retention;
    this.classes = classes;
  }

  /** What the changes so far have to send, in order. */
  List<Sending> sendings() {
    return sendings;
  }

  void add(Command.Add part, RunningItem item) {
    ledger.find(part.instance()).ifPresent(found -> expire(found, item));
    Instance before =
        ledger
            .find(part.instance())
            .orElseGet(() -> Instance.open(join, part.instance(), item.createdAt()));
    boolean open = before.state() == InstanceState.OPEN;
    Instance instance = withinLimits(before.plus(join, part, open ? count(item) : before.needed()));
    ledger.put(instance);
    ledger.add(
        new Arrival(
            instance.name(),
            instance.parts(),
            part.component(),
            item.id(),
            item.createdAt(),
            !open,
            () -> new Part(part.component(), item.attributes(), item.input())));
    if (open && meetsCondition(item) && isComplete(instance)) {
      fire(instance, item);
    } else if (instance.state() == InstanceState.TIMED_OUT && join.onLate() != null) {
      sendings.add(new Sending(Reason.LATE, new Ledger.Snapshot(instance, false, List.of()), item));
    }
  }

  /** Fires whatever the conditions say, unless the instance has fired before. */
  void fire(Instance instance, RunningItem cause) {
    if (instance.state() == InstanceState.FIRED) {
      return;
    }
    sendings.add(new Sending(Reason.FIRED, ledger.snapshot(instance), cause));
    if (join.remove() == JoinDefinition.Remove.TIMEOUT && instance.state() == InstanceState.OPEN) {
      ledger.put(instance.become(InstanceState.FIRED, instance.dueAt()));
    } else {
      ledger.remove(instance.name());
    }
  }

  /** Does nothing unless the instance was due when {@code cause} was accepted. */
  void expire(Instance instance, RunningItem cause) {
    Instant now = cause.createdAt();
    if (!instance.isDueBy(now)) {
      return;
    } else if (instance.state() != InstanceState.OPEN) {
      ledger.remove(instance.name());
    } else if (join.onTimeout() == null) {
      ledger.put(instance.become(InstanceState.TIMED_OUT, null));
    } else {
      // Its parts have gone on, so it need not wait for an operator.
      sendings.add(new Sending(Reason.TIMED_OUT, ledger.snapshot(instance), cause));
      ledger.put(instance.become(InstanceState.TIMED_OUT, now.plus(retention)));
    }
  }

  private boolean isComplete(Instance instance) {
    return instance.missingCount() == 0 && instance.seen().containsAll(join.components());
  }

  private boolean meetsCondition(RunningItem item) {
    Expression condition = join.condition();
    try {
      return condition == null || condition.test(inputFor(condition, item), item.attributes());
    } catch (RefusedException e) {
      throw failure("condition", e.getMessage(), e);
    }
  }

  private int count(RunningItem item) {
    Expression count = join.count();
    if (count == null) {
      return 0;
    }
    String text;
    try {
      text = count.text(inputFor(count, item), item.attributes()).strip();
    } catch (RefusedException e) {
      throw failure("count", e.getMessage(), e);
    }
    int value = WHOLE_NUMBER.matcher(text).matches() ? (int) Double.parseDouble(text) : 0;
    if (value < 1 || value > JoinDefinition.MOST_PARTS) {
      String found =
          "%s must be a whole number from 1 to %d, but is '%.100s'"
              .formatted(count, JoinDefinition.MOST_PARTS, text);
      throw failure("count", found, null);
    }
    return value;
  }

  private @Nullable Object inputFor(Expression expression, RunningItem item) {
    return expression.usesInput() ? item.input().as(Object.class, classes) : null;
  }

  private Instance withinLimits(Instance instance) {
    if (instance.parts() > JoinDefinition.MOST_PARTS || instance.bytes() > MOST_BYTES) {
      throw new PermanentFailure(
          "The instance '%s' of join %s is full: the limits are %d parts and %d MiB"
              .formatted(instance.name(), join.name(), JoinDefinition.MOST_PARTS, MOST_BYTES >> 20),
          null);
    }
    return instance;
  }

  private PermanentFailure failure(String key, @Nullable String why, @Nullable Throwable cause) {
    return new PermanentFailure("join.%s.%s: %s".formatted(join.name(), key, why), cause);
  }
}
