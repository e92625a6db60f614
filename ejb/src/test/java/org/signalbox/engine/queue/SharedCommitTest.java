package org.signalbox.engine.queue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.signalbox.SendOptions;
import org.signalbox.engine.config.QueueSettings;
import org.signalbox.engine.database.DatabaseException;
import org.signalbox.engine.payload.Payload;

class SharedCommitTest {
  private static final QueueSpec QUEUE =
      new QueueSpec("q", "queue:q", "q", QueueSettings.builtIn(1, 1), item -> null);
  private static final long BAD_ROW = 13;
  private static final long CUTS_THE_CONNECTION = 99;

  private final CompletableFuture<Boolean> firstWriteMayEnd = new CompletableFuture<>();
  private final List<List<Long>> writes = new CopyOnWriteArrayList<>();
  private final SharedCommit commit = new SharedCommit(this::write);

  @Test
  void callersWhoArriveDuringAWriteShareTheNextAndGetTheirOwnReceipts() {
    var calls = storeBehindOneAnother(1, 2, 3, 4);

    assertThat(calls.stream().map(CompletableFuture::join)).containsExactly(1L, 2L, 3L, 4L);
    assertThat(writes).containsExactly(List.of(1L), List.of(2L, 3L, 4L));
  }

  @Test
  void aBadRowFailsOnlyItsCaller() {
    var calls = storeBehindOneAnother(1, 2, BAD_ROW, 4);

    assertThat(calls.stream().map(call -> call.exceptionally(e -> -1L).join()))
        .containsExactly(1L, 2L, -1L, 4L);
  }

  @Test
  void aWriteThatMayHaveCommittedIsNotRepeated() {
    var calls = storeBehindOneAnother(1, 2, CUTS_THE_CONNECTION);

    assertThat(calls.stream().map(call -> call.exceptionally(e -> -1L).join()))
        .containsExactly(1L, -1L, -1L);
    assertThat(writes).hasSize(2);
  }

  private List<CompletableFuture<Long>> storeBehindOneAnother(long... numbers) {
    List<CompletableFuture<Long>> calls = new ArrayList<>();
    for (long number : numbers) {
      var item = new NewItem(QUEUE, new Envelope(Payload.of("" + number), SendOptions.DEFAULTS));
      calls.add(
          CompletableFuture.supplyAsync(
              () -> commit.store(List.of(item)).get(0).id(), SharedCommitTest::runUntilItWaits));
    }
    firstWriteMayEnd.complete(true);
    return calls;
  }

  private static void runUntilItWaits(Runnable call) {
    Thread thread = new Thread(call);
    thread.start();
    while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
      Thread.onSpinWait();
    }
  }

  private List<Receipt> write(List<NewItem> items, boolean shared) {
    List<Long> numbers =
        items.stream().map(item -> Long.valueOf(new String(item.input.bytes(), UTF_8))).toList();
    writes.add(numbers);
    firstWriteMayEnd.join();
    if (numbers.contains(BAD_ROW) || numbers.contains(CUTS_THE_CONNECTION)) {
      throw new DatabaseException(
          new SQLException("no", numbers.contains(BAD_ROW) ? "22021" : "08006"));
    }
    return numbers.stream().map(number -> new Receipt(number, false)).toList();
  }
}
