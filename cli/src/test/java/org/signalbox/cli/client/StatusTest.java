package org.signalbox.cli.client;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.signalbox.client.Json;

class StatusTest {
  @Test
  void showsProblemsThenAlignedTables() {
    String reply =
        """
        {"ready": false, "problems": ["The broker is away"], "nodes": 2, "unrouted": 3,
         "queues": [{"name": "orders.1", "paused": true, "threads": 1, "todo": 0, "ready": 1234567,
                     "running": 1, "failed": 0, "done": 12}],
         "routers": [{"name": "orders", "immediate": true, "queues": 1, "todo": 0}]}
        """;

    assertThat(Status.from(Json.parse(reply).orElseThrow().getAsJsonObject()).describe().lines())
        .containsExactly(
            "Not ready, 2 nodes",
            "  The broker is away",
            "Events that no router took: 3",
            "",
            "QUEUE     STATE   THREADS  TODO    READY  RUNNING  FAILED  DONE",
            "orders.1  paused        1     0  1234567        1       0    12",
            "",
            "ROUTER  MODE       QUEUES  TODO",
            "orders  immediate       1     0");
  }
}
