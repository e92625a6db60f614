package org.signalbox.engine.worker;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.signalbox.RuntimeInfo.QueueStatistics;
import org.signalbox.engine.cluster.SlotRequest;
import org.signalbox.engine.queue.Catalog;
import org.signalbox.engine.queue.Handover;
import org.signalbox.engine.queue.QueueSpec;
import org.signalbox.engine.queue.Wakeups;

/** Finds the queues that have work, and gets them their share of the cluster's threads. */
@ApplicationScoped
public class Dispatcher implements Wakeups.Listener {
  private static final long ROUND_WHILE_BUSY = Duration.ofMillis(100).toNanos();
  private static final long SWEEP_WHILE_BUSY = Duration.ofMillis(250).toNanos();
  private static final long LEAST_BETWEEN_SWEEPS = Duration.ofMillis(20).toNanos();

  @Inject private Catalog catalog;
  @Inject private Crew crew;
  @Inject private EngineConnection connection;
  @Inject private Rescuer rescuer;
  private final Map<String, QueueRunner> runners = new ConcurrentHashMap<>();
  private final Semaphore signal = new Semaphore(0);
  private final AtomicBoolean sweepAsked = new AtomicBoolean(true);
  private final AtomicBoolean slotsAsked = new AtomicBoolean();

  // Only the dispatcher's thread uses these.
  private final Set<String> queuesWithSlotRow = new HashSet<>();
  private long node;
  private long sweptAt = System.nanoTime();
  private long sweepAfter;

  @PostConstruct
  void createRunners() {
    follow(catalog.queues());
  }

  /** Runs these queues from now on. The runners of any others finish what they have started. */
  public void follow(Collection<QueueSpec> queues) {
    Map<String, QueueRunner> removed = new HashMap<>(runners);
    for (QueueSpec queue : queues) {
      runners.computeIfAbsent(queue.name(), name -> new QueueRunner(queue, crew)).follow(queue);
      removed.remove(queue.name());
    }
    removed.values().forEach(QueueRunner::stop);
    sweepSoon();
  }

  @Override
  public void onWork(String queue) {
    QueueRunner runner = runners.get(queue);
    if (runner != null && runner.wake()) {
      ask(slotsAsked);
    }
  }

  @Override
  public Optional<Handover> offerToClaim(Map<String, Integer> counts) {
    Map<String, QueueRunner> idle = new HashMap<>();
    counts.forEach(
        (queue, count) -> {
          QueueRunner runner = runners.get(queue);
          if (runner != null && runner.beginHandover(count)) {
            idle.put(queue, runner);
          }
        });
    return idle.isEmpty()
        ? Optional.empty()
        : Optional.of(new IdleRunners(crew.membership().nodeId(), Claimer.newNumber(), idle));
  }

  @Override
  public void onDelayedWork() {
    sweepSoon();
  }

  @Override
  public void onPause(String queue) {
    QueueRunner runner = runners.get(queue);
    if (runner != null) {
      runner.pause();
    }
  }

  /** Looks in the database for work that nobody announced. */
  public void sweepSoon() {
    ask(sweepAsked);
  }

  public Map<String, QueueStatistics> statistics() {
    Map<String, QueueStatistics> statistics = new TreeMap<>();
    runners.forEach((queue, runner) -> statistics.put(queue, runner.supervisor().statistics()));
    statistics.keySet().removeIf(queue -> catalog.queue(queue).isEmpty());
    return statistics;
  }

  Collection<QueueRunner> runners() {
    return runners.values();
  }

  void runRound() throws InterruptedException {
    boolean sweeping = untilSweep() <= 0;
    if (sweeping) {
      sweep();
    }
    runners.values().forEach(runner -> runner.supervisor().flagStalls());
    List<SlotRequest> requests = reviewRunners();
    if ((slotsAsked.getAndSet(false) || sweeping) && !requests.isEmpty()) {
      shareSlots(requests);
    }
    long wait = requests.isEmpty() ? untilSweep() : Math.min(untilSweep(), ROUND_WHILE_BUSY);
    if (signal.tryAcquire(wait, TimeUnit.NANOSECONDS)) {
      signal.drainPermits();
    }
  }

  private long untilSweep() {
    long after = queuesWithSlotRow.isEmpty() ? sweepAfter : Math.min(sweepAfter, SWEEP_WHILE_BUSY);
    return sweptAt
        + Math.max(LEAST_BETWEEN_SWEEPS, sweepAsked.get() ? 0 : after)
        - System.nanoTime();
  }

  private void sweep() {
    sweepAsked.set(false);
    ClaimSql.Sweep sweep = connection.call(ClaimSql::sweep);
    sweptAt = System.nanoTime();
    sweepAfter = sweep.nextDue().toNanos();
    sweep.queues().forEach(this::onWork);
    rescuer.rescueDeadNodes();
  }

  private List<SlotRequest> reviewRunners() {
    if (node != crew.membership().nodeId()) {
      // The slots went with the old identity.
      node = crew.membership().nodeId();
      runners.values().forEach(runner -> runner.grant(0));
    }
    return runners.values().stream()
        .map(QueueRunner::review)
        .filter(request -> isActive(request) || queuesWithSlotRow.contains(request.queue()))
        .toList();
  }

  private void shareSlots(List<SlotRequest> requests) {
    requests.forEach(request -> queuesWithSlotRow.add(request.queue()));
    List<Integer> granted = connection.call(open -> SlotRequest.share(open, node, requests));
    for (int i = 0; i < requests.size(); i++) {
      SlotRequest request = requests.get(i);
      Objects.requireNonNull(runners.get(request.queue())).grant(granted.get(i));
      if (!isActive(request)) {
        queuesWithSlotRow.remove(request.queue());
      }
    }
  }

  private static boolean isActive(SlotRequest request) {
    return request.wanted() || request.inUse() > 0;
  }

  private void ask(AtomicBoolean wish) {
    if (!wish.getAndSet(true)) {
      signal.release();
    }
  }
}
