package org.signalbox.rar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import jakarta.jms.BytesMessage;
import jakarta.jms.InvalidDestinationException;
import jakarta.jms.Message;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.jms.client.ActiveMQMessage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.signalbox.server.jms.BrokerListener;
import org.signalbox.server.jms.Outgoing;

class DeliveryTest extends AdapterFixture {
  private FakeEngine engine;

  @BeforeEach
  void connect() throws Exception {
    broker.start();
    engine = deployConsuming(QUEUE);
  }

  @Test
  void deliversABacklogInOrderAndInRuns() throws Exception {
    broker.send(QUEUE, 0, 5_000);

    engine.awaitStored(5_000);
    assertThat(engine.storedNumbers()).isEqualTo(numbers(0, 5_000));
    assertThat(engine.offered).hasSizeLessThan(5_000).allMatch(run -> run.size() <= 1_000);
    awaitAllAcknowledged();
    assertThat(log).isEmpty();
  }

  @Test
  void offersARunAgainUnacknowledgedUntilItIsStored() {
    List<Integer> read = new CopyOnWriteArrayList<>();
    List<Long> onBroker = new CopyOnWriteArrayList<>();
    engine.store =
        run -> {
          read.add(((BytesMessage) run.get(0)).readUnsignedByte());
          onBroker.add(broker.queue(QUEUE).getMessageCount());
          if (read.size() == 1) {
            throw new IllegalStateException("The database is away");
          }
          return read.size() == 3;
        };

    broker.asSender(jms -> jms.createProducer().send(jms.createQueue(QUEUE), new byte[] {7}));

    engine.awaitStored(1);
    assertThat(read).containsExactly(7, 7, 7);
    assertThat(onBroker).containsExactly(1L, 1L, 1L);
    awaitAllAcknowledged();
  }

  @Test
  void aDroppedQueueStillAcknowledgesItsRunInProgress() {
    CompletableFuture<Boolean> answer = holdFirstRun();

    engine.consume();
    answer.complete(true);

    await().until(() -> broker.queue(QUEUE).getConsumerCount() == 0);
    assertThat(broker.queue(QUEUE).getMessageCount()).isZero();
  }

  @Test
  void deactivationWaitsForTheRunInProgress() throws Exception {
    CompletableFuture<Boolean> answer = holdFirstRun();

    var stopped =
        CompletableFuture.runAsync(
            () -> adapter.endpointDeactivation(engine, new BrokerActivationSpec()));
    engine.awaitProblem("stopped");
    assertThat(stopped).isNotDone();
    answer.complete(true);

    stopped.get();
    assertThat(broker.queue(QUEUE).getMessageCount()).isZero();
  }

  @Test
  void largeBodiesArriveWholeAndHugeOnesAsHeaders() throws Exception {
    String text = "é".repeat(1_000_000);
    broker.asSender(
        jms -> {
          var queue = jms.createQueue(QUEUE);
          jms.createProducer()
              .setProperty("key", "k")
              .send(queue, text)
              .send(queue, new byte[40 << 20])
              .send(queue, new byte[300_000]);
        });

    engine.awaitStored(3);
    assertThat(engine.stored.get(0).getBody(String.class).equals(text)).isTrue();
    Message huge = engine.stored.get(1);
    assertThat(huge.getStringProperty(BrokerListener.UNREADABLE)).contains("too large");
    assertThat(huge.getStringProperty("key")).isEqualTo("k");
    assertThat(huge).isNotInstanceOf(BytesMessage.class);
    assertThat(engine.stored.get(2).getBody(byte[].class)).isEqualTo(new byte[300_000]);
    awaitAllAcknowledged();
  }

  @Test
  void aCorruptBodyDoesNotStopTheQueue() throws Exception {
    broker.asSender(
        jms -> {
          var message = (ActiveMQMessage) jms.createTextMessage();
          ClientMessage core = message.getCoreMessage();
          core.getBodyBuffer().clear();
          core.getBodyBuffer().writeByte((byte) 1);
          core.getBodyBuffer().writeInt(1_000_000);
          var queue = jms.createQueue(QUEUE);
          jms.createProducer().send(queue, message).send(queue, "next");
        });

    engine.awaitStored(2);
    assertThat(engine.stored.get(0).getStringProperty(BrokerListener.UNREADABLE))
        .contains("corrupt");
    assertThat(engine.stored.get(1).getBody(String.class)).isEqualTo("next");
  }

  @Test
  void aMessageSentWithoutAnIdGetsOneThatSurvivesRedelivery() throws Exception {
    engine.store = run -> false;
    broker.asSender(
        jms -> jms.createProducer().setDisableMessageID(true).send(jms.createQueue(QUEUE), "1"));
    await().until(() -> !engine.offered.isEmpty());

    engine.consume();
    FakeEngine other = deployConsuming(QUEUE);

    other.awaitStored(1);
    assertThat(other.stored.get(0).getJMSMessageID())
        .isNotNull()
        .isEqualTo(engine.offered.get(0).get(0).getJMSMessageID());
  }

  @Test
  void noticesCoalesceAndAreNotSendersMessages() {
    long start = System.nanoTime();
    IntStream.range(0, 10_000).forEach(n -> engine.broker().notice(QUEUE));

    await().until(() -> engine.notices.contains(QUEUE));
    long sent = broker.queue(QUEUE).getMessagesAdded();
    assertThat(sent).isLessThanOrEqualTo(1 + (System.nanoTime() - start) / 20_000_000);
    awaitAllAcknowledged();
    assertThat(engine.offered).isEmpty();
  }

  @Test
  void servesHundredsOfQueuesOverOneConnection() {
    List<String> names = IntStream.range(0, 250).mapToObj(n -> "signalbox.queue.q" + n).toList();
    engine.broker().consume(Set.copyOf(names));
    engine.awaitHealthy();
    assertThat(broker.server().getConnectionCount()).isOne();

    broker.asSender(jms -> names.forEach(n -> jms.createProducer().send(jms.createQueue(n), n)));

    engine.awaitStored(250);
  }

  @Test
  void aMessageThatIsSentAgainArrivesOnce() throws Exception {
    Outgoing first = new Outgoing("first", new byte[] {1}, false, null, null, Map.of());
    Outgoing second = new Outgoing("second", new byte[] {2}, false, null, null, Map.of());
    engine.broker().send("ERP.OUT", List.of(first));

    assertThatThrownBy(() -> engine.broker().send("ERP.OUT", List.of(first, second)))
        .hasMessageContaining("sent before");
    engine.broker().send("ERP.OUT", List.of(first));
    engine.broker().send("ERP.OUT", List.of(second));

    await().until(() -> broker.queue("ERP.OUT").getMessagesAdded() >= 2);
    assertThat(broker.queue("ERP.OUT").getMessagesAdded()).isEqualTo(2);
    assertThatThrownBy(() -> engine.broker().send("signalbox.queue.Nope", List.of(first)))
        .isInstanceOf(InvalidDestinationException.class);
  }

  @Test
  void refusesAMistypedQueue() {
    for (String mistyped : List.of("wt.router.order", "signalbox.queue.Chrage")) {
      assertThatThrownBy(() -> broker.send(mistyped, 0, 1))
          .hasMessage("There is no queue with name " + mistyped);
    }
  }

  private CompletableFuture<Boolean> holdFirstRun() {
    var answer = new CompletableFuture<Boolean>();
    engine.store = run -> answer.get();
    broker.send(QUEUE, 0, 1);
    await().until(() -> !engine.offered.isEmpty());
    return answer;
  }
}
