package org.signalbox.benchmark.runner;

import static org.signalbox.benchmark.driver.Task.INSERT;
import static org.signalbox.benchmark.driver.Task.INSERT_BATCHED;
import static org.signalbox.benchmark.driver.Task.NOTHING;
import static org.signalbox.benchmark.runner.Metric.P50;
import static org.signalbox.benchmark.runner.Metric.P99;
import static org.signalbox.benchmark.runner.Metric.RATE;
import static org.signalbox.benchmark.runner.Product.CAMEL;
import static org.signalbox.benchmark.runner.Product.DB_SCHEDULER;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.signalbox.benchmark.runner.Scenario.Drain;
import org.signalbox.benchmark.runner.Scenario.JmsDrain;
import org.signalbox.benchmark.runner.Scenario.JmsIntake;
import org.signalbox.benchmark.runner.Scenario.Paced;
import org.signalbox.benchmark.runner.Scenario.Submit;

/** The rows of the report: what is compared with what, and the ratio to reach. */
enum Workload {
  W1,
  W2,
  W3,
  W4,
  W5,
  W6,
  W7;

  List<Comparison> comparisons() {
    return switch (this) {
      case W1 ->
          List.of(
              row("submit and run", new Submit(NOTHING), RATE, DB_SCHEDULER)
                  .withLimit()
                  .withTarget(2.5),
              row("submit and run", new Submit(NOTHING), RATE, CAMEL).withTarget(1));
      case W2 ->
          List.of(row("drain", new Drain(NOTHING), RATE, DB_SCHEDULER).withLimit().withTarget(3));
      case W3 ->
          List.of(
              row("drain, inserting", new Drain(INSERT), RATE, DB_SCHEDULER)
                  .withLimit()
                  .withTarget(1),
              row("with `batch`", new Drain(INSERT_BATCHED), RATE, DB_SCHEDULER)
                  .withLimit()
                  .against(new Drain(INSERT))
                  .withTarget(3),
              row("from a queue table", new Scenario.TableDrain(NOTHING), RATE, Product.SIGNALBOX)
                  .against(new Drain(INSERT))
                  .withTarget(0.8));
      case W4 ->
          List.of(
              row("JMS backlog, stored", new JmsIntake(NOTHING), RATE, CAMEL)
                  .withLimit(new Scenario.Fill(NOTHING))
                  .against(new JmsDrain(INSERT))
                  .withTarget(2),
              row("stored and run", new JmsDrain(NOTHING), RATE, CAMEL)
                  .against(new JmsDrain(INSERT)));
      case W5 ->
          List.of(
              row("joins of five parts", new Scenario.Join(NOTHING), Metric.JOINS, CAMEL)
                  .withLimit()
                  .withTarget(3));
      case W6 ->
          List.of(
              row("submit to start", new Paced(NOTHING), P50, DB_SCHEDULER)
                  .withLimit()
                  .withTarget(1),
              row("submit to start", new Paced(NOTHING), P99, DB_SCHEDULER)
                  .withLimit()
                  .withTarget(1),
              row("submit to start", new Paced(NOTHING), P50, CAMEL),
              row("submit to start", new Paced(NOTHING), P99, CAMEL));
      case W7 ->
          List.of(
              row("calls to three queues", new Scenario.Call(NOTHING), Metric.CALLS, CAMEL)
                  .withTarget(2));
    };
  }

  private Comparison row(String title, Scenario scenario, Metric metric, Product peer) {
    return new Comparison(
        this + " " + title,
        metric,
        scenario,
        peer,
        scenario,
        Optional.empty(),
        OptionalDouble.empty());
  }
}
