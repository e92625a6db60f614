package org.signalbox.test.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Db;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;

/** Inputs at the limits, many at once, on a node with a 512 MB heap. */
class LimitsIT {
  private static final int SENDERS = 10;
  private static final String LARGEST = "x".repeat((16 << 20) - 2);

  private final Http http = SharedNode.get().http();
  private final Db db = SharedNode.journal().db();

  /** Other tests on this node expect counts that are exact at once, as they are in small tables. */
  @AfterEach
  void shrinkTables() {
    db.execute("delete from signalbox.history where queue in ('Weigh', 'signalbox.join.Pair')");
    db.execute("vacuum full signalbox.item, signalbox.history, signalbox.join_part");
  }

  @Test
  void theLargestInputsArriveTogetherByHttpAndJmsAndAllRun() {
    byte[] body = ("{\"input\": \"" + LARGEST + "\"}").getBytes(UTF_8);
    List<CompletableFuture<Http.Reply>> replies =
        IntStream.range(0, SENDERS)
            .mapToObj(
                n ->
                    CompletableFuture.supplyAsync(
                        () ->
                            http.send(
                                http.request("/api/queues/Weigh/items")
                                    .POST(
                                        BodyPublishers.ofInputStream(
                                            () -> new ByteArrayInputStream(body)))),
                        send -> new Thread(send).start()))
            .toList();
    try (Jms jms = SharedNode.get().connectJms()) {
      IntStream.range(0, SENDERS)
          .forEach(n -> jms.sendTexts("signalbox.queue.Weigh", Stream.of(LARGEST)));
    }
    replies.forEach(reply -> reply.join().expect(202));

    Eventually.holds(
        () ->
            assertThat(SharedNode.journal().results("Weigh"))
                .hasSize(2 * SENDERS)
                .containsOnly("" + LARGEST.length()));
    assertThat(db.number("select max(attempts) from signalbox.history where queue = 'Weigh'"))
        .isOne();
    assertThat(SharedNode.get().process().output()).doesNotContain("OutOfMemoryError");
  }

  @Test
  void aJoinTakesItsMostPartsAndRefusesOneMore() {
    String part = "{'instance': 'full', 'component': 'c', 'input': 'x'}";
    String parts = Collections.nCopies(10_000, part).toString();
    IntStream.range(0, 10).forEach(n -> http.submit("/api/joins/Pair/parts", parts));

    assertThat(
            http.awaitItem(http.submit("/api/joins/Pair/parts", part).get(0), "FAILED")
                .getString("error"))
        .contains("100000");
    http.awaitItem(http.submit("/api/joins/Pair/instances/full/discard", "").get(0), "DONE");
  }
}
