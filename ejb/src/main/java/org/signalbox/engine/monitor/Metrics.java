package org.signalbox.engine.monitor;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.signalbox.engine.admin.QueueFigures;
import org.signalbox.engine.join.JoinAdmin;
import org.signalbox.engine.join.JoinFigures;
import org.signalbox.engine.worker.Meter;

/**
 * The metrics for Prometheus. Those of queues and joins are the cluster's, the rest this node's.
 */
@ApplicationScoped
public class Metrics {
  @Inject private Health health;
  @Inject private JoinAdmin joins;
  @Inject private Meter meter;

  public String text() {
    Exposition out = new Exposition();
    out.family("up", "gauge", "Whether a health check of this node passes.");
    for (Health.Check check : health.report().checks()) {
      out.sample(check.status() == Health.State.UP ? 1 : 0, "check", check.name());
    }
    Health.Glance glance = health.glance();
    out.family("nodes", "gauge", "Live nodes.");
    out.sample(glance.nodes());
    out.family("unrouted_events_total", "counter", "Events fired here that no router took.");
    out.sample(glance.unrouted());
    if (!glance.queues().isEmpty()) {
      queues(out, glance.queues());
      joins(out);
    }
    attempts(out, meter.readings().values());
    return out.toString();
  }

  private static void queues(Exposition out, List<QueueFigures> queues) {
    out.family("queue_items", "gauge", "Unfinished and failed items.");
    for (QueueFigures q : queues) {
      out.sample(q.todo(), "queue", q.name(), "status", "todo");
      out.sample(q.ready(), "queue", q.name(), "status", "ready");
      out.sample(q.running(), "queue", q.name(), "status", "running");
      out.sample(q.failed(), "queue", q.name(), "status", "failed");
    }
    out.family("queue_depth", "gauge", "Items that are ready and due.");
    each(out, queues, q -> q.ready() - q.delayed());
    out.family("queue_oldest_waiting_seconds", "gauge", "The age of the oldest of those.");
    each(out, queues, q -> Objects.requireNonNullElse(q.oldestWaitingSeconds(), 0.0));
    out.family("queue_stalled_items", "gauge", "Handlers that have run past their timeout.");
    each(out, queues, QueueFigures::stalled);
    out.family("queue_threads", "gauge", "Threads across the cluster.");
    each(out, queues, QueueFigures::threads);
    out.family("queue_disabled_threads", "gauge", "Threads that errors have disabled.");
    each(out, queues, QueueFigures::disabled);
    out.family("queue_paused", "gauge", "Whether the queue is paused.");
    each(out, queues, q -> q.paused() ? 1 : 0);
  }

  private void joins(Exposition out) {
    out.family("join_instances", "gauge", "Instances of a join.");
    for (JoinFigures join : joins.figures()) {
      out.sample(join.open(), "join", join.name(), "state", "open");
      out.sample(join.timedOut(), "join", join.name(), "state", "timed_out");
    }
  }

  private static void attempts(Exposition out, Collection<Meter.Reading> readings) {
    out.family("attempts_total", "counter", "Attempts that ended on this node.");
    for (Meter.Reading reading : readings) {
      out.sample(reading.done(), "queue", reading.queue(), "outcome", "done");
      out.sample(reading.failed(), "queue", reading.queue(), "outcome", "failed");
    }
    out.family("wait_seconds", "summary", "From sending an item to the start of an attempt here.");
    for (Meter.Reading reading : readings) {
      out.sample("_sum", reading.waitSeconds(), "queue", reading.queue());
      out.sample(
          "_count", reading.runs().stream().mapToLong(n -> n).sum(), "queue", reading.queue());
    }
    out.family("run_seconds", "histogram", "How long attempts took on this node.");
    for (Meter.Reading reading : readings) {
      long runs = 0;
      for (int i = 0; i < Meter.BOUNDS.size(); i++) {
        runs += reading.runs().get(i);
        String bound = Meter.BOUNDS.get(i).isInfinite() ? "+Inf" : Meter.BOUNDS.get(i).toString();
        out.sample("_bucket", runs, "queue", reading.queue(), "le", bound);
      }
      out.sample("_sum", reading.runSeconds(), "queue", reading.queue());
      out.sample("_count", runs, "queue", reading.queue());
    }
  }

  private static void each(
      Exposition out, List<QueueFigures> queues, Function<QueueFigures, Number> figure) {
    queues.forEach(queue -> out.sample(figure.apply(queue), "queue", queue.name()));
  }
}
