package org.signalbox.test.faults;

import java.io.File;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.client.ServerLocator;

/** What a cluster did with a load, and whatever it left unfinished. */
record History(List<Effect> effects, List<String> unfinished) {
  private static final Duration STANDSTILL = Duration.ofSeconds(45);
  private static final String UNFINISHED =
      """
      select count(*) || ' rows of the queue table' from inbox where status = 'NONE' having count(*) > 0
      union all
      select count(*) || ' open instances of joins' from signalbox.join_instance having count(*) > 0
      union all
      select format('%s %s items on %s, from id %s %s', count(*), status, queue, min(id), max(error))
      from signalbox.item group by queue, status
      """;

  /** Waits until nothing is unfinished, or until the cluster has stopped getting on. */
  static History whenSettled(Cluster cluster) throws Exception {
    Map<String, String> login = cluster.broker.environment();
    try (ServerLocator locator =
            ActiveMQClient.createServerLocator(login.get("SIGNALBOX_BROKER_URL"));
        ClientSession broker =
            locator
                .createSessionFactory()
                .createSession(
                    login.get("SIGNALBOX_BROKER_USER"),
                    login.get("SIGNALBOX_BROKER_PASSWORD"),
                    false,
                    true,
                    true,
                    false,
                    0)) {
      long written = 0;
      long movedAt = System.nanoTime();
      List<String> left = unfinished(cluster, broker);
      while (!left.isEmpty() && System.nanoTime() - movedAt < STANDSTILL.toNanos()) {
        Thread.sleep(250);
        long now = cluster.db.number("select last_value from effect_id_seq");
        movedAt = now == written ? movedAt : System.nanoTime();
        written = now;
        left = unfinished(cluster, broker);
      }
      return new History(Effect.readAll(cluster.db), left);
    }
  }

  /** Looks upstream first, so that work which moves on meanwhile is still seen. */
  private static List<String> unfinished(Cluster cluster, ClientSession broker) throws Exception {
    List<String> left = new ArrayList<>();
    for (String queue : List.of(Sender.ROUTER_QUEUE, Sender.JOIN_QUEUE)) {
      long messages = broker.queueQuery(SimpleString.of(queue)).getMessageCount();
      if (messages > 0) {
        left.add(messages + " messages on " + queue);
      }
    }
    long files = Stream.of(cluster.inFolder.toFile().listFiles()).filter(File::isFile).count();
    if (files > 0) {
      left.add(files + " files");
    }
    left.addAll(cluster.db.texts(UNFINISHED));
    return left;
  }
}
