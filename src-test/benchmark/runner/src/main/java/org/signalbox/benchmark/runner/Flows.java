package org.signalbox.benchmark.runner;

import java.util.Set;
import org.signalbox.benchmark.driver.Driver;
import org.signalbox.benchmark.driver.Feature;

/** The configuration of each feature, and the items that it makes. */
final class Flows {
  private Flows() {}

  static boolean canSpread(Feature feature) {
    return !Set.of(Feature.TABLE, Feature.FILES_IN, Feature.FILES_OUT).contains(feature);
  }

  static String configuration(Feature feature, int places) {
    String each =
        switch (feature) {
          case QUEUE, GROUPS -> "queue.@#.method = ~nothing\n";
          case MIXED -> "queue.@#.method = ~sometimesSlow\n";
          case FAILING -> "queue.@#.method = ~sometimesFailing\nqueue.@#.retryDelay = 10ms\n";
          case CALL ->
              "queue.First#.method = ~countedEcho\nfunction.@#.queues = First#, ECHO2, ECHO3\n";
          case REQUEST ->
              "queue.First#.method = ~echo\nfunction.@#.queues = First#, ECHO2, ECHO3\nfunction.@#.outputAgent = AGENT\n";
          case JOIN -> "join.@#.count = 5\njoin.@#.to = queue:JOINED\n";
          case FILES_OUT ->
              "queue.@#.method = ~countedEcho\nqueue.@#.to = directory:Out\ndirectory.Out.path = out\n";
          case ROUTER, TODO_LIST, TABLE, FILES_IN -> "";
        };
    String router =
        "wt.router.1 = @\n@.event.1 = org.signalbox.benchmark.app.Sent\n@.method = ~nothing\n@.NumOfQueues = "
            + places
            + "\n";
    String once =
        switch (feature) {
          case ROUTER -> router + "@.immediate = true\n";
          case TODO_LIST -> router + "@.interval = 24h\n";
          case REQUEST -> "queue.AGENT.method = ~gathered\n";
          case FILES_IN ->
              """
          directory.In.path = in
          directory.In.subfolders = true
          directory.In.interval = 100ms
          directory.In.after = delete
          directory.In.to = queue:NOTHING
          """;
          default -> "";
        };
    return (App.numbered(places, each) + once).replace("@", feature.name());
  }

  /** The items that {@code sent} ones lead to, besides themselves. */
  static int furtherItems(Feature feature, int sent) {
    return switch (feature) {
      case CALL -> sent * (Driver.QUEUES_PER_CALL - 1);
      // An item on each queue, its result as a part, and the agent's item.
      case REQUEST -> sent * (2 * Driver.QUEUES_PER_CALL + 1);
      case JOIN -> sent / Driver.PARTS_PER_JOIN;
      case FILES_OUT -> sent;
      default -> 0;
    };
  }
}
