package org.signalbox.engine.worker;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.Intake;
import org.signalbox.engine.queue.RunningItem;

/** One try at some items: their handlers, and then their completions. */
final class Attempt implements HandlerTransaction.Body, AutoCloseable {

  private final TaskRunner.Host host;
  private final List<Task.Step> steps;
  private final Recorder recorder;
  private final EngineConnection reserved;
  private final Intake intake;
  private final LargeInputs large;
  private final Riders riders;
  private final List<Outcome.Done> done = new ArrayList<>(1);

  Attempt(
      TaskRunner.Host host,
      List<Task.Step> steps,
      Recorder recorder,
      EngineConnection reserved,
      Intake intake) {
    this.host = host;
    this.steps = steps;
    this.recorder = recorder;
    this.reserved = reserved;
    this.intake = intake;
    this.riders = new Riders(steps, host.outcomes());
    this.large = new LargeInputs(reserved);
  }

  /** One outcome for each step, once the handlers have run. */
  List<Outcome.Done> done() {
    return done;
  }

  @Override
  public void runHandlers() throws Throwable {
    List<RunningItem> items =
        steps.stream()
            .<RunningItem>map(step -> new ItemInHand(host, step.item(), reserved, large, riders))
            .toList();
    List<Payload> results = host.queue().handler().handleAll(items);
    for (int i = 0; i < steps.size(); i++) {
      done.add(new Outcome.Done(host.queue(), steps.get(i).item(), results.get(i), riders.sends()));
    }
  }

  @Override
  public void complete(Connection connection, boolean commit) throws SQLException {
    awaitEarlierItems();
    if (!riders.sends().isEmpty()) {
      riders.awaitEarlierSends();
      intake.store(connection, riders.sends());
    }
    FinishSql.completeAll(connection, riders.statements(), done, commit);
  }

  @Override
  public void close() {
    large.close();
  }

  /** If this committed first, a crash would run the group's earlier items again, after it. */
  private void awaitEarlierItems() {
    steps.forEach(
        step -> recorder.require(step.line().lastReceipt, "The earlier items of the group"));
  }
}
