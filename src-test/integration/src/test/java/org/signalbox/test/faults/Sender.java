package org.signalbox.test.faults;

import jakarta.jms.JMSProducer;
import jakarta.jms.JMSRuntimeException;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.signalbox.test.app.Db;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;

/** Sends one flow as a careful client would: with keys, and again until it is told yes. */
final class Sender implements AutoCloseable {
  static final String ROUTER_QUEUE = "wt.router.work";
  static final String JOIN_QUEUE = "signalbox.join.Trio";
  private static final Duration HTTP_PATIENCE = Duration.ofSeconds(3);

  private final Cluster cluster;
  private final Flow flow;
  private final String round;
  private final Db db;
  private Jms jms;
  private int requests;
  private int resends;

  /** The round's name keeps its keys apart from those of others on the same cluster. */
  Sender(Cluster cluster, Flow flow, String round) {
    this.cluster = cluster;
    this.flow = flow;
    this.round = round;
    this.db = Db.of(cluster.db.source());
  }

  int resends() {
    return resends;
  }

  /** Returns once all these numbers are accepted. */
  void send(List<Integer> numbers) throws IOException {
    switch (flow) {
      case JMS ->
          publish(
              ROUTER_QUEUE,
              numbers,
              flow::script,
              (producer, n) ->
                  producer.setProperty("key", key(n)).setProperty("JMSXGroupID", flow.group(n)));
      case HTTP -> post("/api/events", numbers, this::event);
      case TABLE -> untilAccepted(() -> tryInsert(numbers));
      case REQUEST -> post("/api/functions/Both/requests", numbers, this::item);
      case JOIN -> sendParts(numbers);
      case FILE -> writeFiles(numbers);
      case LIMITED -> post("/api/queues/Limited/items", numbers, this::item);
      case RATED -> post("/api/queues/Rated/items", numbers, this::item);
    }
  }

  @Override
  public void close() {
    db.close();
    disconnect();
  }

  private String key(int n) {
    return round + "-" + flow + "-" + n;
  }

  private String item(int n) {
    return "{'key': '%s', 'input': '%s'}".formatted(key(n), flow.script(n));
  }

  private String event(int n) {
    return "{'key': '%s', 'event': '%s', 'group': '%s', 'target': '%s'}"
        .formatted(key(n), Handlers.Work.class.getName(), flow.group(n), flow.script(n));
  }

  /** The parts of an instance go through the broker and to two different nodes. */
  private void sendParts(List<Integer> numbers) {
    publish(
        JOIN_QUEUE,
        numbers,
        String::valueOf,
        (producer, n) ->
            producer
                .setProperty("key", key(n) + "a")
                .setProperty("instance", "" + n)
                .setProperty("component", "a"));
    String part = "{'key': '%1$s%2$s', 'component': '%2$s', 'instance': '%3$d', 'input': '%3$d'}";
    for (String component : List.of("b", "c")) {
      post("/api/joins/Trio/parts", numbers, n -> part.formatted(key(n), component, n));
    }
  }

  private void writeFiles(List<Integer> numbers) throws IOException {
    for (int n : numbers) {
      Path draft = Files.writeString(cluster.inFolder.resolve(key(n) + ".tmp"), flow.script(n));
      Files.move(draft, draft.resolveSibling(key(n) + ".txt"));
    }
  }

  private void post(String path, List<Integer> numbers, IntFunction<String> item) {
    String body = numbers.stream().map(item::apply).toList().toString().replace('\'', '"');
    untilAccepted(() -> tryPost(path, body));
  }

  private boolean tryPost(String path, String body) {
    Http http = cluster.members.get(requests++ % cluster.members.size()).http();
    try {
      Http.Reply reply =
          http.send(http.request(path).timeout(HTTP_PATIENCE).POST(BodyPublishers.ofString(body)));
      // A server that is starting or stopping has no application, and says 404.
      if (reply.status() == 404 || reply.status() >= 500) {
        return false;
      }
      reply.expect(202);
      return true;
    } catch (CompletionException noAnswer) {
      return false;
    }
  }

  private void publish(
      String queue,
      List<Integer> numbers,
      IntFunction<String> body,
      BiConsumer<JMSProducer, Integer> properties) {
    untilAccepted(
        () -> {
          try {
            jms = jms == null ? cluster.broker.connect() : jms;
            jms.send(
                queue,
                (producer, to) -> {
                  for (int n : numbers) {
                    properties.accept(producer, n);
                    producer.send(to, body.apply(n));
                  }
                });
            return true;
          } catch (JMSRuntimeException noAnswer) {
            disconnect();
            return false;
          }
        });
  }

  private void disconnect() {
    try (Jms closing = jms) {
      jms = null;
    } catch (JMSRuntimeException broken) {
      // The broker has gone, and the connection with it.
    }
  }

  private boolean tryInsert(List<Integer> numbers) {
    List<String> rows =
        numbers.stream()
            .map(n -> "('%s', '%s', '%s')".formatted(key(n), flow.group(n), flow.script(n)))
            .toList();
    try {
      db.execute(
          "insert into inbox (key, client, script) values %s on conflict do nothing"
              .formatted(String.join(", ", rows)));
      return true;
    } catch (IllegalStateException noAnswer) {
      return false;
    }
  }

  private void untilAccepted(Callable<Boolean> attempt) {
    Eventually.until(
        () -> {
          boolean accepted = attempt.call();
          resends += accepted ? 0 : 1;
          return accepted;
        });
  }
}
