package org.signalbox.test.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.jms.JMSProducer;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.Queue;
import jakarta.json.JsonObject;
import java.io.File;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.signalbox.test.app.Journal;
import org.signalbox.test.app.Shop;
import org.signalbox.test.rig.Eventually;
import org.signalbox.test.rig.Http;
import org.signalbox.test.rig.Jms;

class JmsIT {
  private static final String ORDERS = "wt.router.orders";

  private final Http http = SharedNode.get().http();
  private final Journal journal = SharedNode.journal();
  @AutoClose private final Jms jms = SharedNode.get().connectJms();

  @Test
  void textBytesMapsAndObjectsBecomeTheTarget() {
    assertThat(result((to, queue) -> to.setProperty("args", "[1, \"b\"]").send(queue, "käse")))
        .isEqualTo("T käse [1, b]");
    assertThat(result((to, queue) -> to.send(queue, new byte[] {0, -1}))).isEqualTo("T [0, -1] []");
    assertThat(result((to, queue) -> to.send(queue, Map.<String, Object>of("a", 1))))
        .isEqualTo("T {a=1} []");
    assertThat(result((to, queue) -> to.send(queue, new Shop.Order(9)))).isEqualTo("T order 9 []");
  }

  @Test
  void theTargetClassPicksTheMethodAndJsonTextIsBoundToIt() {
    String result =
        result(
            (to, queue) ->
                to.setProperty("event", Shop.PlacedOnline.class.getName())
                    .setProperty("targetClass", Shop.RushOrder.class.getName())
                    .send(queue, "{\"total\": 12}"));

    assertThat(result).isEqualTo("rush 12");
  }

  @Test
  void aGroupsMessagesRunInTheOrderSentAndARepeatedKeyOnce() {
    jms.send(
        "wt.router.work",
        (to, queue) ->
            IntStream.range(0, 600)
                .forEach(
                    n ->
                        to.setProperty("JMSXGroupID", "g")
                            .setProperty("key", "jms-" + n / 2)
                            .send(queue, "jms-order " + n / 2 + " insert")));

    Eventually.holds(() -> assertThat(journal.effects("jms-order")).contains(299L));
    assertThat(journal.effects("jms-order")).hasSize(300).isSorted();
  }

  @Test
  void aRoutersNumberedQueueAndANamedQueueTakeMessagesToo() {
    jms.sendTexts("wt.router.work.2", Stream.of("jms-direct 1 insert"));
    jms.sendTexts("signalbox.queue.Jobs", Stream.of("jms-direct 2 insert"));

    Eventually.holds(
        () -> assertThat(journal.effects("jms-direct")).containsExactlyInAnyOrder(1L, 2L));
  }

  @Test
  void aMessageThatCannotBeRoutedIsAFailedItemWithItsBodyAndCause() {
    JsonObject unknown =
        refused((to, queue) -> to.setProperty("event", "no.Such").send(queue, "my body"));
    assertThat(unknown.getString("error")).contains(ORDERS, "no.Such");
    assertThat(unknown.getString("input")).isEqualTo("my body");

    assertThat(
            refused((to, queue) -> to.setProperty("args", "[1,").send(queue, "x"))
                .getString("error"))
        .contains("JSON");
    assertThat(refused((to, queue) -> to.send(queue, new byte[17 << 20])).getString("error"))
        .contains("limit");
    assertThat(refused((to, queue) -> to.send(queue, new File("x"))).getString("error"))
        .contains("java.io.File");
  }

  @Test
  void retryingAVetoedMessageDeliversItAgain() {
    JsonObject vetoed = refused((to, queue) -> to.setProperty("type", "FRAUD").send(queue, "gold"));
    assertThat(vetoed.getString("error")).contains("looks like fraud");
    String retry = "/api/items/" + vetoed.get("id") + "/retry";
    http.post(retry, "").expect(200);
    http.awaitItem(vetoed.getInt("id"), "FAILED");

    journal.openGate("fraud");
    http.post(retry, "").expect(200);
    long delivered = http.awaitItem(vetoed.getInt("id"), "DONE").getInt("result");
    journal.db().execute("delete from gate where tag = 'fraud'");

    assertThat(http.awaitItem(delivered, "DONE").getString("result")).isEqualTo("FRAUD gold []");
  }

  @Test
  void aMistypedQueueIsRefusedToTheSender() {
    assertThatThrownBy(() -> jms.sendTexts("wt.router.odrers", Stream.of("x")))
        .isInstanceOf(JMSRuntimeException.class)
        .hasMessageContaining("odrers");
  }

  private String result(BiConsumer<JMSProducer, Queue> sending) {
    String key = UUID.randomUUID().toString();
    sendPlaced((to, queue) -> sending.accept(to.setProperty("key", key), queue));
    return http.awaitItem(
            awaitId("select item_id from signalbox.item_key where key = ?", key), "DONE")
        .getString("result");
  }

  private JsonObject refused(BiConsumer<JMSProducer, Queue> sending) {
    long before = journal.db().number("select nextval('signalbox.item_id')");
    sendPlaced(sending);
    return http.item(
        awaitId("select id from signalbox.item where status = 'FAILED' and id > ?", before));
  }

  private void sendPlaced(BiConsumer<JMSProducer, Queue> sending) {
    jms.send(
        ORDERS,
        (to, queue) ->
            sending.accept(
                to.setProperty("event", Shop.Placed.class.getName()).setProperty("type", "T"),
                queue));
  }

  private long awaitId(String sql, Object parameter) {
    Eventually.until(() -> !journal.db().numbers(sql, parameter).isEmpty());
    return journal.db().number(sql, parameter);
  }
}
