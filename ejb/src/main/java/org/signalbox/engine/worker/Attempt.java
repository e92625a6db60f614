package org.signalbox.engine.worker;

import jakarta.json.JsonValue;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.signalbox.RefusedException;
import org.signalbox.engine.application.PermanentFailure;
import org.signalbox.engine.payload.Payload;
import org.signalbox.engine.queue.HandlerContext;
import org.signalbox.engine.queue.QueueSpec;

/** One try at some items: their handlers, and then their completions. */
final class Attempt implements HandlerTransaction.Body {

  private final QueueSpec queue;
  private final List<Task.Step> steps;
  private final Recorder recorder;
  private final EngineConnection reserved;
  private final List<Outcome.Done> done = new ArrayList<>(1);

  Attempt(QueueSpec queue, List<Task.Step> steps, Recorder recorder, EngineConnection reserved) {
    this.queue = queue;
    this.steps = steps;
    this.recorder = recorder;
    this.reserved = reserved;
  }

  /** One outcome for each step, once the handlers have run. */
  List<Outcome.Done> done() {
    return done;
  }

  @Override
  public void runHandlers() throws Throwable {
    for (Task.Step step : steps) {
      try {
        Object result =
            HandlerContext.run(queue.handler(), new ItemInHand(queue, step.item(), reserved));
        done.add(new Outcome.Done(queue, step.item(), stored(result)));
      } finally {
        Thread.interrupted(); // A flag that a handler leaves must not fail the next one.
      }
    }
  }

  @Override
  public void complete(Connection connection, boolean commit) throws SQLException {
    awaitEarlierItems();
    FinishSql.completeAll(connection, done, commit);
  }

  /** If this committed first, a crash would run the group's earlier items again, after it. */
  private void awaitEarlierItems() throws SQLException {
    for (Task.Step step : steps) {
      if (!recorder.await(step.line().lastReceipt, Recorder.PATIENCE)) {
        throw new SQLException("The earlier items of the group could not be recorded");
      }
    }
  }

  private static Payload stored(@Nullable Object result) {
    try {
      if (result instanceof JsonValue json) {
        return Payload.json(json);
      } else if (result == null || result instanceof Serializable) {
        return Payload.of((Serializable) result);
      }
    } catch (RefusedException e) {
      throw new PermanentFailure("The handler's result cannot be stored: " + e.getMessage(), e);
    }
    throw new PermanentFailure(
        "The handler's result cannot be stored: %s is not Serializable"
            .formatted(result.getClass().getName()),
        null);
  }
}
