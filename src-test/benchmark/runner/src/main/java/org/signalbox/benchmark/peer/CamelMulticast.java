package org.signalbox.benchmark.peer;

import java.util.List;
import java.util.concurrent.Executors;
import org.apache.camel.ExchangePattern;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.processor.aggregate.GroupedBodyAggregationStrategy;

/** Sends a request to three JMS queues at once, and collects their replies. */
final class CamelMulticast {
  static final String URI = "direct:call";
  private static final List<String> QUEUES = List.of("ECHO1", "ECHO2", "ECHO3");

  /** One for each request of each caller. Camel's default pool would make some wait. */
  private static final int THREADS = 48;

  private CamelMulticast() {}

  static void addRoutes(RouteBuilder routes) {
    List<String> uris =
        QUEUES.stream().map(queue -> "jms:queue:" + CamelPeer.QUEUE_PREFIX + queue).toList();
    uris.forEach(uri -> routes.from(uri + CamelPeer.CONSUMERS).convertBodyTo(String.class));
    routes
        .from(URI)
        .setExchangePattern(ExchangePattern.InOut)
        .multicast(new GroupedBodyAggregationStrategy())
        .parallelProcessing()
        .executorService(Executors.newFixedThreadPool(THREADS))
        .to(uris.stream().map(uri -> uri + "?jmsMessageType=Text").toArray(String[]::new));
  }
}
