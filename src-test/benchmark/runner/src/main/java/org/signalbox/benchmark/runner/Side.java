package org.signalbox.benchmark.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Base64;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.signalbox.benchmark.driver.Command;
import org.signalbox.benchmark.driver.Task;

/** A product's running JVM, commanded over HTTP. */
final class Side implements AutoCloseable {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Map<Task, JmsQueue> jmsQueues = new EnumMap<>(Task.class);
  private final Product product;
  private final Lab lab;
  private final Database database;
  private final Child child;

  private Side(Product product, Lab lab, Database database, Child child) {
    this.product = product;
    this.lab = lab;
    this.database = database;
    this.child = child;
  }

  static Side start(Product product, Lab lab, Database database) throws Exception {
    Child child = lab.start(product.toString(), new Launch(lab).of(product, database));
    var side = new Side(product, lab, database, child);
    child.awaitReady(() -> side.send(side.request("/health/ready")));
    return side;
  }

  Product product() {
    return product;
  }

  Database database() {
    return database;
  }

  JmsQueue jmsQueue(Task task) {
    return jmsQueues.computeIfAbsent(task, key -> new JmsQueue(lab, product.jmsQueue(task)));
  }

  long command(Command command, Object... arguments) throws IOException, InterruptedException {
    String line =
        Stream.concat(Stream.of(command), Stream.of(arguments))
            .map(String::valueOf)
            .collect(joining(" "));
    return Long.parseLong(send(request(Command.PATH).POST(BodyPublishers.ofString(line))));
  }

  void pause(Task task) throws IOException, InterruptedException {
    send(request("/api/queues/" + task + "/pause").POST(BodyPublishers.noBody()));
  }

  void resume(Task task) throws IOException, InterruptedException {
    send(request("/api/queues/" + task + "/resume").POST(BodyPublishers.noBody()));
  }

  @Override
  public void close() {
    jmsQueues.values().forEach(JmsQueue::close);
    child.stop();
  }

  private HttpRequest.Builder request(String path) {
    byte[] login = (Lab.USER + ":" + lab.password()).getBytes(UTF_8);
    return HttpRequest.newBuilder(
            URI.create("http://" + Ports.HOST + ":" + lab.ports().http + path))
        .header("Authorization", "Basic " + Base64.getEncoder().encodeToString(login));
  }

  private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<String> reply = http.send(request.build(), BodyHandlers.ofString());
    if (reply.statusCode() / 100 != 2) {
      throw new IOException(
          "%s answered %s with %d. See %s. %s"
              .formatted(
                  product, reply.uri().getPath(), reply.statusCode(), child.log(), reply.body()));
    }
    return reply.body();
  }
}
