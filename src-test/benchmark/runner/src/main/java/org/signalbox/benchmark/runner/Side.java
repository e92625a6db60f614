package org.signalbox.benchmark.runner;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.signalbox.benchmark.driver.Command;
import org.signalbox.benchmark.driver.Task;

/** A running product: one JVM, or for Signalbox perhaps several nodes. */
final class Side implements AutoCloseable {
  interface Steps {
    void run() throws Exception;
  }

  private final Map<Task, JmsQueue> jmsQueues = new EnumMap<>(Task.class);
  private final List<Jvm> jvms = new ArrayList<>();
  private final Product product;
  private final Lab lab;
  private final Database database;

  Side(Product product, Lab lab, Database database) throws Exception {
    this.product = product;
    this.lab = lab;
    this.database = database;
    jvms.add(
        Jvm.start(
            lab,
            product.toString(),
            new Launch(lab, database).of(product),
            lab.options().httpPort));
  }

  Product product() {
    return product;
  }

  Lab lab() {
    return lab;
  }

  Database database() {
    return database;
  }

  List<Jvm> jvms() {
    return jvms;
  }

  JmsQueue jmsQueue(Task task) {
    return jmsQueues.computeIfAbsent(task, key -> new JmsQueue(lab, product.jmsQueue(task)));
  }

  /** Starts or stops nodes. */
  void resize(int nodes) throws IOException, InterruptedException {
    while (jvms.size() < nodes) {
      int port = Options.freePort();
      jvms.add(
          Jvm.start(
              lab,
              product + "-" + (jvms.size() + 1),
              new Launch(lab, database).furtherNode(port),
              port));
    }
    while (jvms.size() > nodes) {
      jvms.remove(jvms.size() - 1).child().stop();
    }
  }

  /** See {@link App#extend}. Returns once every node follows the new configuration. */
  void extendConfiguration(String more) throws Exception {
    new App(lab).extend(more);
    post("/api/services/config/refresh");
    Progress.awaitZero(
        "nodes refreshed", () -> database.count("signalbox.node where refreshes <> '{}'"));
    for (Jvm jvm : jvms) {
      jvm.awaitReady();
    }
  }

  /** The time that the steps take, from just after a checkpoint. */
  double seconds(Steps steps) throws Exception {
    database.execute(
        lab.options().statements ? "checkpoint; select pg_stat_statements_reset()" : "checkpoint");
    long start = System.nanoTime();
    steps.run();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (lab.options().statements) {
      System.err.println(database.costliestStatements());
    }
    return seconds;
  }

  /** Commands the first JVM. */
  long command(Command command, Object... arguments) throws IOException {
    return jvms.get(0).command(command, arguments);
  }

  /** Returns the sum of the answers. */
  long commandAll(Command command, Object... arguments) throws IOException {
    long sum = 0;
    for (Jvm jvm : jvms) {
      sum += jvm.command(command, arguments);
    }
    return sum;
  }

  long liveHeapMegabytes() throws IOException {
    return command(Command.HEAP) >> 20;
  }

  void pause(Object queue) throws IOException {
    post("/api/queues/" + queue + "/pause");
  }

  void resume(Object queue) throws IOException {
    post("/api/queues/" + queue + "/resume");
  }

  void post(String path) throws IOException {
    jvms.get(0).post(path, "");
  }

  @Override
  public void close() throws IOException, InterruptedException {
    jmsQueues.values().forEach(JmsQueue::close);
    resize(0);
  }
}
